package dsotool.emulator.pc.features.pvp;

import dsotool.db.social.SocialRules;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Circle;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.Profile;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The queue for the arenas. It is in the store, so that players on every tier meet in it. */
record MatchQueue(Caller caller, SocialRules rules) {
  // The news of the queue, by its number on the wire.
  static final int JOINED = 0;
  static final int JOINED_BY_LEADER = 1;
  static final int LEFT = 2;
  static final int ENDED = 4;
  private static final int LEFT_BY_LEADER = 3;
  private static final int GROUP_TOO_BIG = 5;

  private static final int SECONDS_TO_ACCEPT = 30;
  private static final int SECONDS_TO_SET_OUT = 90;

  /** A private server seldom has ten players waiting, so after this long, smaller teams will do. */
  private static final int SECONDS_FOR_FULL_TEAMS = 60;

  private static final int SMALLEST_TEAM = 2;

  /** {@code match} is 0 until one is found. */
  record Entry(int character, int mode, int party, Instant joined, int match, boolean accepted) {}

  /** How a character waits, how many wait for its mode, and whether its match has begun. */
  record Standing(Entry entry, int queued, boolean called) {}

  Optional<Standing> standing() throws SQLException {
    Entry own = entries("character_id = ?", caller.id()).stream().findFirst().orElse(null);
    if (own == null) {
      return Optional.empty();
    }
    boolean called =
        caller
                .sql()
                .number(
                    "SELECT count(*) FROM pc_match WHERE id = ? AND tier NOT NULL AND deadline > ?",
                    own.match,
                    caller.seconds())
            > 0;
    return Optional.of(new Standing(own, entries("mode = ?", own.mode).size(), called));
  }

  /** A character waits for one mode at a time. Only a leader can bring its group. */
  void join(SocialRules.Arena arena, boolean asGroup) throws SQLException {
    List<Profile> group =
        caller.people(
            "JOIN pc_group_member ON character_id = id WHERE group_id = ? AND online ORDER BY"
                + " position",
            asGroup ? Circle.GROUP.of(caller.sql(), caller.id()) : 0);
    List<Integer> party =
        !group.isEmpty() && group.get(0).id() == caller.id()
            ? group.stream().map(Profile::id).toList()
            : List.of(caller.id());
    if (party.size() > arena.teamSize()) {
      caller.tell(caller.id(), News.Kind.QUEUE, GROUP_TOO_BIG, arena.mode());
      return;
    }
    for (int member : party) {
      for (Entry old : entries("character_id = ? AND mode <> ?", member, arena.mode())) {
        remove(old, LEFT);
      }
      caller
          .sql()
          .update(
              "INSERT OR REPLACE INTO pc_queue (character_id, mode, party, joined) VALUES (?, ?, ?,"
                  + " ?)",
              member,
              arena.mode(),
              caller.id(),
              caller.seconds());
      caller.tell(
          member, News.Kind.QUEUE, member == caller.id() ? JOINED : JOINED_BY_LEADER, arena.mode());
    }
    review();
  }

  /** Whoever queued a party takes it along. */
  void leave() throws SQLException {
    for (Entry entry : entries("? IN (character_id, party)", caller.id())) {
      remove(entry, entry.character == caller.id() ? LEFT : LEFT_BY_LEADER);
    }
    review();
  }

  /** It counts only for a match that has been offered to this character. */
  void answer(boolean accepts) throws SQLException {
    for (Entry own :
        entries(
            "character_id = ? AND match_id IN (SELECT id FROM pc_match WHERE tier IS NULL AND"
                + " deadline > ?)",
            caller.id(),
            caller.seconds())) {
      if (accepts) {
        caller.sql().update("UPDATE pc_queue SET accepted = 1 WHERE character_id = ?", caller.id());
      } else {
        remove(own, LEFT);
      }
    }
    review();
  }

  /** Moves everything on. Each player who waits has this done now and then. */
  void review() throws SQLException {
    for (Profile gone :
        caller.people("WHERE NOT online AND id IN (SELECT character_id FROM pc_queue)")) {
      caller.sql().update("DELETE FROM pc_queue WHERE character_id = ?", gone.id());
    }
    for (Entry late :
        entries(
            "match_id IN (SELECT id FROM pc_match WHERE deadline <= ? AND (tier NOT NULL OR NOT"
                + " accepted))",
            caller.seconds())) {
      remove(late, ENDED);
    }
    caller
        .sql()
        .update("DELETE FROM pc_match WHERE tier NOT NULL AND deadline <= ?", caller.seconds());
    for (Map.Entry<Integer, Integer> match :
        caller
            .sql()
            .map(
                "SELECT id, players FROM pc_match WHERE tier IS NULL",
                row -> row.getInt(1),
                row -> row.getInt(2))
            .entrySet()) {
      settle(match.getKey(), match.getValue());
    }
    for (SocialRules.Arena arena : rules.arenas()) {
      for (Optional<Teams> teams = teamsFor(arena); teams.isPresent(); teams = teamsFor(arena)) {
        offer(teams.get(), arena);
      }
    }
  }

  /** If one is missing the rest wait on, and if all have accepted they set out. */
  private void settle(int match, int players) throws SQLException {
    List<Entry> asked = entries("match_id = ?", match);
    if (asked.size() < players) {
      caller.sql().update("DELETE FROM pc_match WHERE id = ?", match);
      for (Entry entry : asked) {
        caller.tell(entry.character, News.Kind.QUEUE, JOINED, entry.mode);
      }
    } else if (asked.stream().allMatch(Entry::accepted)) {
      caller
          .sql()
          .update(
              "UPDATE pc_match SET deadline = ?, tier = (SELECT coalesce(leased_to, '') FROM"
                  + " pc_character WHERE id = ?) WHERE id = ?",
              caller.seconds() + SECONDS_TO_SET_OUT,
              caller.id(),
              match);
      for (Entry entry : asked) {
        caller.tell(entry.character, News.Kind.MATCH_BEGINS);
      }
    }
  }

  private Optional<Teams> teamsFor(SocialRules.Arena arena) throws SQLException {
    List<Entry> waiting = entries("mode = ? AND match_id IS NULL", arena.mode());
    Map<Integer, List<Integer>> parties = new LinkedHashMap<>();
    waiting.forEach(
        entry ->
            parties.computeIfAbsent(entry.party, unused -> new ArrayList<>()).add(entry.character));
    boolean waitedLong =
        waiting.stream()
            .anyMatch(
                entry ->
                    entry.joined.getEpochSecond() <= caller.seconds() - SECONDS_FOR_FULL_TEAMS);
    return IntStream.iterate(
            arena.teamSize(),
            size -> size == arena.teamSize() || (waitedLong && size >= SMALLEST_TEAM),
            size -> size - 1)
        .mapToObj(size -> Teams.of(List.copyOf(parties.values()), size))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private void offer(Teams teams, SocialRules.Arena arena) throws SQLException {
    int match =
        caller
            .sql()
            .number(
                "INSERT INTO pc_match (players, deadline) VALUES (?, ?) RETURNING id",
                2 * teams.blue().size(),
                caller.seconds() + SECONDS_TO_ACCEPT);
    for (int character : Stream.concat(teams.blue().stream(), teams.red().stream()).toList()) {
      caller
          .sql()
          .update(
              "UPDATE pc_queue SET match_id = ?, team = ?, accepted = 0 WHERE character_id = ?",
              match,
              teams.blue().contains(character) ? 0 : 1,
              character);
      caller.tell(character, News.Kind.MATCH_FOUND, arena.mode(), match);
    }
  }

  private void remove(Entry entry, int news) throws SQLException {
    caller.sql().update("DELETE FROM pc_queue WHERE character_id = ?", entry.character);
    caller.tell(entry.character, News.Kind.QUEUE, news, entry.mode);
  }

  /** Those of this realm, the longest waiting first. {@code condition} is a constant. */
  private List<Entry> entries(String condition, Object... parameters) throws SQLException {
    return caller
        .sql()
        .list(
            "SELECT pc_queue.* FROM pc_queue JOIN pc_character person ON person.id = character_id"
                + " WHERE "
                + condition
                + " AND realm = (SELECT realm FROM pc_character WHERE id = ?) ORDER BY joined,"
                + " character_id",
            row ->
                new Entry(
                    row.getInt("character_id"),
                    row.getInt("mode"),
                    row.getInt("party"),
                    Instant.ofEpochSecond(row.getLong("joined")),
                    row.getInt("match_id"),
                    row.getBoolean("accepted")),
            Stream.concat(Stream.of(parameters), Stream.of(caller.id())).toArray());
  }
}
