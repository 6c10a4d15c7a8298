package dsotool.emulator.pc.features.guilds;

import static java.util.Objects.requireNonNull;

import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Circle;
import dsotool.emulator.pc.social.Invitations;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.Profile;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The guilds in the store, and what one character may do to its own. The rules are another
 * emulator's.
 */
public record Guilds(Caller caller) {
  private static final int HAS_NO_GUILD = 6;
  private static final int LONGEST_MESSAGE = 500;

  public Optional<Guild> own() throws SQLException {
    return of(caller.id());
  }

  /** Returns why it was not sent, as a status of {@link Invitations}. */
  public OptionalInt invite(String name) throws SQLException {
    Guild guild = own().orElse(null);
    if (guild == null || guild.rankOf(caller.id()) < Guild.OFFICER) {
      return OptionalInt.of(guild == null ? HAS_NO_GUILD : Invitations.NOT_ALLOWED);
    }
    Invitations invitations = new Invitations(caller);
    Optional<Profile> target = caller.named(name);
    OptionalInt obstacle = invitations.obstacleTo(Invitations.Kind.TO_GUILD, target);
    if (obstacle.isPresent()) {
      return obstacle;
    }
    if (isBound(target.orElseThrow().id()) || guild.isFull()) {
      return OptionalInt.of(guild.isFull() ? Invitations.DECLINED : Invitations.HAS_ONE);
    }
    invitations.send(
        Invitations.Kind.TO_GUILD, target.orElseThrow().id(), guild.id(), guild.name());
    return OptionalInt.empty();
  }

  /** An invitation lapses when its sender may no longer make one. */
  public void answer(boolean accepts, int inviter, int guildId) throws SQLException {
    if (new Invitations(caller).take(Invitations.Kind.TO_GUILD, inviter, guildId)) {
      boolean holds =
          of(inviter)
              .filter(
                  guild ->
                      guild.id() == guildId
                          && guild.rankOf(inviter) >= Guild.OFFICER
                          && !guild.isFull())
              .isPresent();
      int status =
          isBound(caller.id())
              ? Invitations.HAS_ONE
              : accepts && holds ? Invitations.JOINED : Invitations.DECLINED;
      if (status == Invitations.JOINED) {
        join(guildId, Guild.MEMBER);
        caller.tell(caller.id(), News.Kind.GUILD_MESSAGE);
      }
      caller.tell(inviter, News.Kind.GUILD_INVITATION_ANSWERED, status, guildId);
    }
  }

  void join(int guild, int rank) throws SQLException {
    caller
        .sql()
        .update(
            "INSERT INTO pc_guild_member VALUES (NULL, ?, ?, ?, ?)",
            caller.id(),
            guild,
            rank,
            caller.seconds());
    Circle.GUILD.update(caller, guild);
  }

  /** Not while it is paying for a new name. */
  public void leave() throws SQLException {
    if (!hasClaim(caller.id())) {
      Circle.GUILD.remove(caller.sql(), caller.id());
    }
    caller.tell(caller.id(), News.Kind.GUILD);
  }

  public void kick(String name) throws SQLException {
    int target = caller.named(name).map(Profile::id).orElse(0);
    if (!hasClaim(target)
        && own()
            .filter(
                guild ->
                    guild.rankOf(target) >= Guild.MEMBER
                        && guild.rankOf(target) < guild.rankOf(caller.id()))
            .isPresent()) {
      caller.tell(target, News.Kind.KICKED_FROM_GUILD);
      Circle.GUILD.remove(caller.sql(), target);
    }
    caller.tell(caller.id(), News.Kind.GUILD);
  }

  /** The leader makes the first of these who is another member an officer, or a plain member. */
  public void appoint(List<Integer> candidates, int rank) throws SQLException {
    Guild guild = own().filter(own -> own.leader() == caller.id()).orElse(null);
    for (int candidate : guild == null ? List.<Integer>of() : candidates) {
      if (candidate != caller.id()
          && requireNonNull(guild).rankOf(candidate) >= Guild.MEMBER
          && (rank == Guild.MEMBER || rank == Guild.OFFICER)) {
        new Guilds(new Caller(caller.sql(), candidate, caller.now())).takeRank(rank);
        return;
      }
    }
  }

  /** A new leader makes the old one an officer. A leader steps down in no other way. */
  public void takeRank(int rank) throws SQLException {
    Guild guild = own().filter(own -> own.leader() != caller.id()).orElse(null);
    if (guild != null) {
      if (rank == Guild.LEADER) {
        setRank(guild.leader(), Guild.OFFICER);
      }
      setRank(caller.id(), rank);
      Circle.GUILD.update(caller, guild.id());
    }
  }

  /** That an officer may is a guess. */
  void setMessage(String text) throws SQLException {
    Guild guild = own().filter(own -> own.rankOf(caller.id()) >= Guild.OFFICER).orElse(null);
    if (guild != null && text.length() <= LONGEST_MESSAGE) {
      caller
          .sql()
          .update(
              "UPDATE pc_guild SET message = ? WHERE id = ?",
              text.replaceAll("\\p{Cc}", " "),
              guild.id());
      for (Guild.Member member : guild.members()) {
        caller.tell(member.profile().id(), News.Kind.GUILD_MESSAGE);
      }
    }
  }

  boolean hasClaim(int character) throws SQLException {
    return caller
            .sql()
            .number("SELECT count(*) FROM pc_guild_claim WHERE character_id = ?", character)
        > 0;
  }

  private boolean isBound(int character) throws SQLException {
    return Circle.GUILD.of(caller.sql(), character) != 0 || hasClaim(character);
  }

  private void setRank(int character, int rank) throws SQLException {
    caller
        .sql()
        .update("UPDATE pc_guild_member SET rank = ? WHERE character_id = ?", rank, character);
  }

  private Optional<Guild> of(int character) throws SQLException {
    int id = Circle.GUILD.of(caller.sql(), character);
    Map<Integer, Profile> profiles =
        caller
            .people("WHERE id IN (SELECT character_id FROM pc_guild_member WHERE guild_id = ?)", id)
            .stream()
            .collect(Collectors.toMap(Profile::id, Function.identity()));
    List<Guild.Member> members =
        caller
            .sql()
            .list(
                "SELECT * FROM pc_guild_member WHERE guild_id = ? ORDER BY id",
                row ->
                    new Guild.Member(
                        requireNonNull(profiles.get(row.getInt("character_id"))),
                        row.getInt("rank"),
                        Instant.ofEpochSecond(row.getLong("joined"))),
                id);
    return caller
        .sql()
        .first(
            "SELECT name, message FROM pc_guild WHERE id = ?",
            row -> new Guild(id, row.getString(1), row.getString(2), members),
            id);
  }
}
