package dsotool.emulator.pc.features;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.emulator.pc.features.groups.Group;
import dsotool.emulator.pc.features.groups.Groups;
import dsotool.emulator.pc.features.groups.Joining;
import dsotool.emulator.pc.features.guilds.Guild;
import dsotool.emulator.pc.features.guilds.GuildNames;
import dsotool.emulator.pc.features.guilds.Guilds;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Invitations;
import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No order of joining, leaving, kicking, disconnecting and deleting breaks a group or a guild. */
class MembershipTest {
  private static final int CHARACTERS = 8;
  private static final int STEPS = 600;

  @TempDir Path data;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void eachHasOneLeaderAndNobodyIsInTwo(int seed) {
    Random random = new Random(seed);
    Set<Integer> sizes = new HashSet<>();
    try (Store store = Store.open(data)) {
      store.change(
          sql -> {
            sql.update("INSERT INTO tier VALUES ('live', 'map', '', 0, 0, 0, '', 0, 0, 0)");
            for (int step = 0; step < STEPS; step++) {
              List<Integer> all = fill(sql);
              act(
                  new Caller(
                      sql, all.get(random.nextInt(CHARACTERS)), Instant.ofEpochSecond(5L * step)),
                  all.get(random.nextInt(CHARACTERS)),
                  random);
              sizes.addAll(check(sql, fill(sql)));
            }
          });
    }
    assertThat(sizes).as("the sizes that groups and guilds reached").contains(1, 2, 3);
  }

  private static void act(Caller caller, int other, Random random) throws SQLException {
    Sql sql = caller.sql();
    String name = "c" + other;
    switch (random.nextInt(26)) {
      case 0, 1, 2, 16, 17 -> new Joining(caller).invite(name);
      case 3 -> new Joining(caller).ask(name, random.nextBoolean());
      case 4, 5, 6 -> new Guilds(caller).invite(name);
      case 7 -> new Groups(caller).leave();
      case 8 -> new Groups(caller).kick(name);
      case 9 -> new Groups(caller).makeLeader(other);
      case 10 -> new Guilds(caller).leave();
      case 11 -> new Guilds(caller).kick(name);
      case 12 -> new Guilds(caller).takeRank(random.nextInt(3));
      case 13 -> new GuildNames(caller).claim("guild " + random.nextInt(2), random.nextBoolean());
      case 14 ->
          sql.update(
              "UPDATE pc_character SET leased_to = ? WHERE id = ?",
              random.nextInt(4) == 0 ? null : "live",
              other);
      case 15 ->
          sql.update(
              random.nextBoolean()
                  ? "DELETE FROM pc_character WHERE id = ?"
                  : "DELETE FROM pc_account WHERE id = ?",
              other);
      default -> {
        new GuildNames(caller).carryOut();
        acceptAll(caller);
      }
    }
  }

  private static void acceptAll(Caller caller) throws SQLException {
    for (Invitations.Waiting waiting : new Invitations(caller).waiting()) {
      switch (waiting.kind()) {
        case TO_GROUP ->
            new Joining(caller).answerInvitation(0, waiting.sender().id(), waiting.subject());
        case JOIN_REQUEST ->
            new Joining(caller).answerRequest(true, waiting.sender().id(), waiting.subject());
        case TO_GUILD -> new Guilds(caller).answer(true, waiting.sender().id(), waiting.subject());
      }
    }
  }

  /** It goes by what each character would be shown. Returns the sizes. */
  private static List<Integer> check(Sql sql, List<Integer> all) throws SQLException {
    Set<Group> groups = new HashSet<>();
    Set<Guild> guilds = new HashSet<>();
    for (int id : all) {
      Caller caller = new Caller(sql, id, Instant.EPOCH);
      new Groups(caller).own().ifPresent(groups::add);
      new Guilds(caller).own().ifPresent(guilds::add);
    }
    assertThat(groups)
        .hasSize(sql.number("SELECT count(*) FROM pc_group"))
        .allMatch(group -> all.contains(group.leader().id()) && group.members().size() <= 5);
    assertThat(groups).flatMap(Group::members).doesNotHaveDuplicates();
    assertThat(guilds)
        .hasSize(sql.number("SELECT count(*) FROM pc_guild"))
        .allSatisfy(
            guild ->
                assertThat(guild.members())
                    .filteredOn(member -> member.rank() == Guild.LEADER)
                    .hasSize(1));
    assertThat(guilds).flatMap(Guild::members).map(Guild.Member::profile).doesNotHaveDuplicates();
    return Stream.concat(
            groups.stream().map(group -> group.members().size()),
            guilds.stream().map(guild -> guild.members().size()))
        .toList();
  }

  /** Makes characters until there are enough, each on an account of its own number. */
  private static List<Integer> fill(Sql sql) throws SQLException {
    while (sql.number("SELECT count(*) FROM pc_character") < CHARACTERS) {
      int id =
          sql.number(
              "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'pc_character'");
      sql.update("INSERT INTO pc_account (id, andermant) VALUES (?, 0)", id);
      sql.update(
          """
          INSERT INTO pc_character (id, account_id, realm, name, name_key, class, gender, hair, beard, body, stature, map, town, leased_to)
          VALUES (?1, ?1, 'sample', 'c' || ?1, 'c' || ?1, 0, 0, 0, 0, 0, 0, '', '', 'live')
          """,
          id);
    }
    return sql.list("SELECT id FROM pc_character", row -> row.getInt(1));
  }
}
