package dsotool.cli.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Payload;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.decode.Recordings;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a reader does on the page, done with the mouse and the keys in a real browser. */
class ReportPageTasksTest {
  private static final Kill KILL =
      new Kill(9, List.of(0), 75, 0, 0x1000c, new Vec3(-2, 0, 35), 0, Kill.NO_BULLET, false);

  @TempDir Path folder;

  @Test
  void theSearchKnowsCommandsAndEveryField() throws IOException {
    Path capture =
        captureOf(
            moveTo(1, 2),
            hit(-7),
            new PickupInfo("removed skill " + "x".repeat(300) + " far end"),
            new Revive(13));
    Map<String, String> expected = new LinkedHashMap<>();
    expected.put("-Move", "Hit PickupInfo Revive");
    expected.put("move", "Move");
    expected.put("MoveCommand", "Move");
    expected.put("Kill", "");
    expected.put("-kill", "Move Hit PickupInfo Revive");
    expected.put("\"kill\"", "PickupInfo");
    expected.put("Hit Revive", "Hit Revive");
    expected.put("Hit actor=0x10001", "Hit");
    expected.put("Hit ACTOR=65537", "Hit");
    expected.put("actor=0x1000", "");
    expected.put("65548", "Hit");
    expected.put("duration=0xd", "Revive");
    expected.put("duration=1", "");
    expected.put("-duration=13 -Hit", "Move PickupInfo");
    expected.put("damage=-7", "Hit");
    expected.put("damage=0xfffffff9", "Hit");
    expected.put("-7", "Hit");
    expected.put("value=2.50", "Hit");
    expected.put("damageTypes=4", "Hit");
    expected.put("damageTypes=[0", "Hit");
    expected.put("Types=4", "");
    expected.put("template=far", "PickupInfo");
    expected.put("template=\"far\"", "");
    expected.put("\"far end\"", "PickupInfo");
    expected.put("(*", "");

    JsonNode found = perform(capture, "search", expected.keySet().toArray(String[]::new));

    expected.forEach(
        (query, names) ->
            assertThat(String.join(" ", texts(found.required(query)))).as(query).isEqualTo(names));
  }

  @Test
  void capitalsTellTwoVerbsApart() throws IOException {
    JsonNode found = perform(Recordings.ps2(), "search", "auth", "AUTH");

    assertThat(texts(found.path("auth"))).containsOnly("auth", "AUTH");
    assertThat(texts(found.path("AUTH"))).containsOnly("AUTH");
  }

  @Test
  void aLostFragmentLeadsToTheMessageBehindIt() throws IOException {
    List<Bits> messages =
        Stream.of(new Revive(1), new PickupInfo("x".repeat(2_500)), new Revive(2), new Revive(3))
            .map(each -> TestCaptures.batchOf(each))
            .toList();
    List<Payload> payloads = new ArrayList<>(TestCaptures.fromServer(messages, 1000));
    payloads.remove(2);

    JsonNode seen = perform(TestCaptures.write(folder, payloads), "finding", "fragments");

    assertThat(seen.path("row").asText()).contains("Revive duration=2");
  }

  @Test
  void aHoleLeadsToTheMessageBehindIt() throws IOException {
    List<Payload> server =
        TestCaptures.fromServer(
            IntStream.range(0, 6).mapToObj(n -> TestCaptures.batchOf(new Revive(n))).toList(),
            1000);
    List<Payload> payloads = new ArrayList<>();
    for (int index = 0; index < server.size(); index++) {
      Payload next = server.get(index);
      if (index != 2) {
        payloads.add(next);
      }
      // The client goes on while the server's messages wait, so its rows are listed first.
      payloads.add(
          new Payload(
              next.timeMicros(),
              next.protocol(),
              next.connection(),
              next.serverPort(),
              Side.CLIENT,
              next.bytes()));
    }

    JsonNode seen = perform(TestCaptures.write(folder, payloads), "finding", "hole");

    assertThat(seen.path("row").asText()).contains("S>C", "Revive duration=3");
  }

  @Test
  void aMapWithoutTheArrivalHasOneFrameOfReference() throws IOException {
    JsonNode seen = perform(captureOf(moveTo(-3, 1), moveTo(1, 2), hit(5), KILL), "map");

    assertThat(seen.path("marks").fieldNames())
        .toIterable()
        .contains("Hit 5 at x -2.0, z 35.0, frame 3", "Move  at x -6.0, z 34.0, frame 1");
    assertThat(seen.path("caveats").asText()).contains("origin is estimated");
  }

  @Test
  void aMapSaysWhenItsOriginIsUnknown() throws IOException {
    assertThat(perform(captureOf(moveTo(1, 2), hit(5)), "map").path("caveats").asText())
        .contains("origin is unknown");
    assertThat(perform(Recordings.pc(), "map").path("caveats").asText()).doesNotContain("origin");
  }

  @Test
  void theMapShowsEveryHitAndZoomsAndPans() throws IOException {
    JsonNode seen = perform(fightOf(17), "roam", "Kill");

    String kill = "Kill  at x -2.0, z 35.0, frame 22";
    String move = "Move  at x -3.0, z 35.0, frame 3";
    assertThat(seen.path("fitted").fieldNames())
        .toIterable()
        .filteredOn(caption -> caption.startsWith("Hit"))
        .hasSize(17);
    double apart = xOf(seen, "fitted", kill) - xOf(seen, "fitted", move);
    assertThat(xOf(seen, "zoomed", kill)).isCloseTo(xOf(seen, "fitted", kill), within(8.0));
    assertThat(xOf(seen, "zoomed", kill) - xOf(seen, "zoomed", move))
        .isCloseTo(2 * apart, within(12.0));
    assertThat(xOf(seen, "dragged", kill)).isCloseTo(xOf(seen, "zoomed", kill) + 60, within(5.0));
    assertThat(xOf(seen, "reloaded", kill)).isCloseTo(xOf(seen, "dragged", kill), within(2.0));
    assertThat(seen.at("/clicked/title").asText()).startsWith("Kill");
  }

  @Test
  void marksThatFindNoRoomAreListed() throws IOException {
    JsonNode seen = perform(fightOf(200), "pile", "Kill");

    List<String> reachable = new ArrayList<>(texts(seen.path("listed")));
    seen.path("marks").fieldNames().forEachRemaining(reachable::add);
    assertThat(
            reachable.stream()
                .filter(caption -> caption.startsWith("Hit"))
                .map(caption -> caption.substring(0, caption.indexOf(" at ")))
                .distinct())
        .hasSize(200);
    assertThat(seen.at("/clicked/row").asText()).contains("damage=200");
  }

  @ParameterizedTest
  @ValueSource(ints = {2_198, 20_000})
  void theHexIsWholeWithTextBesideIt(int letters) throws IOException {
    String text = "x".repeat(letters) + "<b>the end";

    JsonNode seen = perform(captureOf(new PickupInfo(text)), "scrollHex");

    assertThat(seen.path("hex").asText())
        .isEqualTo(TestCaptures.batchOf(new PickupInfo(text)).toHex());
    assertThat(seen.path("text").asText()).contains(text);
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 12_000})
  void aDragCopiesCleanHex(int last) throws IOException {
    Command command = new PickupInfo("0123456789".repeat(1_500));

    JsonNode seen = perform(captureOf(command), "copyHex", "3", String.valueOf(last));

    assertThat(seen.path("copied").asText())
        .isEqualTo(
            HexFormat.ofDelimiter(" ")
                .formatHex(TestCaptures.batchOf(command).toByteArray(), 3, last + 1));
    assertThat(seen.path("selected").asText().strip().split("\\s+", -1))
        .allMatch(word -> word.length() == 2);
  }

  @Test
  void eachFieldOfASharedByteCanBeChosen() throws IOException {
    JsonNode seen = perform(captureOf(hit(5)), "sharedByte", "13");

    List<String> fields = List.of("Hit.blocked", "Hit.critical", "Hit.rift", "Hit.health");
    assertThat(texts(seen.path("byClicks"))).isEqualTo(fields);
    assertThat(texts(seen.path("byButtons"))).isEqualTo(fields);
    assertThat(seen.path("atRightEdge").asText()).isEqualTo("Hit.health");
  }

  @Test
  void aByteThatTwoCommandsShareLeadsToBoth() throws IOException {
    Bits batch = TestCaptures.batchOf(InstanceConfig.LIVE, new Revive(1));
    int shared = TestCaptures.batchOf(InstanceConfig.LIVE).length() / Byte.SIZE;
    Path capture = TestCaptures.write(folder, TestCaptures.fromServer(List.of(batch), 1000));

    JsonNode seen = perform(capture, "sharedByte", String.valueOf(shared));

    assertThat(texts(seen.path("byClicks")))
        .containsExactly("InstanceConfigClientInfo.terminator", "Revive.commandId")
        .isEqualTo(texts(seen.path("byButtons")));
  }

  @Test
  void theAddressHoldsThePlaceAndTheFilters() throws IOException {
    JsonNode seen = perform(Recordings.pc(), "travel", "Hit", "damage");

    assertThat(seen.at("/studied/field").asText()).isEqualTo("damage");
    assertThat(seen.at("/studied/count")).isNotEqualTo(seen.at("/start/count"));
    assertThat(Stream.of("reloaded", "backFromTab", "backFromElsewhere").map(seen::path))
        .containsOnly(seen.path("studied"));
    assertThat(seen.path("backToTyped")).isEqualTo(seen.path("typed"));
    assertThat(Stream.of("backToStart", "misspelt").map(seen::path))
        .containsOnly(seen.path("start"));
  }

  @Test
  void aRowOfTheOverviewLeadsToItsMessage() throws IOException {
    JsonNode pc = perform(Recordings.pc(), "overview");
    JsonNode ps2 = perform(Recordings.ps2(), "overview");

    for (JsonNode step :
        List.of(
            pc.path("Journey"), ps2.path("Journey through the lobby"), ps2.path("Challenges"))) {
      assertThat(step.path("row").asText()).startsWith(cell(step, 0) + " ").contains(cell(step, 1));
    }
    assertThat(pc.at("/Connections/row").asText())
        .contains("#" + cell(pc.path("Connections"), 0) + " ");
    assertThat(pc.at("/Arrival/title").asText()).startsWith("PlayerReady");
    assertThat(pc.at("/Commands/title").asText()).startsWith(cell(pc.path("Commands"), 0));
    assertThat(pc.at("/Casts/row").asText()).contains(" skill=" + cell(pc.path("Casts"), 0) + " ");
    assertThat(pc.at("/Creatures/row").asText()).contains(cell(pc.path("Creatures"), 0));
    assertThat(pc.at("/Loot/title").asText()).startsWith("NewItem");
    assertThat(ps2.at("/Rooms/row").asText()).contains(cell(ps2.path("Rooms"), 0));
  }

  @Test
  void aNarrowWindowKeepsTheNamesAndFoldsTheTimeline() throws IOException {
    Payload one = TestCaptures.fromServer(List.of(TestCaptures.batchOf(hit(1))), 1000).get(0);
    List<Payload> crowd =
        IntStream.range(0, 230)
            .mapToObj(
                n ->
                    new Payload(
                        one.timeMicros() + n,
                        one.protocol(),
                        "203.0.113.77:" + (50_000 + n),
                        one.serverPort(),
                        one.from(),
                        one.bytes()))
            .toList();
    String[] widths = {"1400", "1024", "910", "600", "400"};

    JsonNode seen = perform(TestCaptures.write(folder, crowd), "narrow", widths);

    for (String width : widths) {
      JsonNode window = seen.required(width);
      boolean wide = width.equals("1400");
      assertThat(window.path("nameWidth").asInt()).as(width).isGreaterThan(240);
      assertThat(window.path("overflow").asInt()).as(width).isNotPositive();
      assertThat(window.path("lanesShown").asBoolean()).as(width).isEqualTo(wide);
      assertThat(window.path("lanesShownAfterClick").asBoolean()).as(width).isEqualTo(!wide);
      assertThat(window.path("note").asText()).isEqualTo("only the first 200 of 230 connections");
    }
  }

  private JsonNode perform(Path capture, String task, String... words) throws IOException {
    String[] arguments = Stream.concat(Stream.of(task), Stream.of(words)).toArray(String[]::new);
    return PageJudge.run("report-tasks.cjs", capture, folder, arguments);
  }

  /** One message for each command, all about the same actor. */
  private Path captureOf(Command... commands) throws IOException {
    List<Bits> messages = Stream.of(commands).map(each -> TestCaptures.batchOf(each)).toList();
    return TestCaptures.write(folder, TestCaptures.fromServer(messages, 1000));
  }

  /** A creature walks about, stands while it is hit, and dies there. */
  private Path fightOf(int hits) throws IOException {
    List<Command> commands =
        new ArrayList<>(List.of(moveTo(-2, -1), moveTo(4, 5), moveTo(0, 2), moveTo(1, 2)));
    IntStream.rangeClosed(1, hits).forEach(damage -> commands.add(hit(damage)));
    commands.add(KILL);
    return captureOf(commands.toArray(Command[]::new));
  }

  private static Move moveTo(int x, int z) {
    return new Move(x * 128, 0, z * 128, 0, 0, 0, 1, 20);
  }

  private static Hit hit(int damage) {
    return new Hit(
        110,
        List.of(0, 4),
        false,
        true,
        false,
        11,
        38,
        0,
        0,
        damage,
        3,
        0x1000c,
        0x1000c,
        0,
        2.5f,
        false,
        false,
        "");
  }

  private static double xOf(JsonNode seen, String moment, String caption) {
    return seen.required(moment).required(caption).required("x").asDouble();
  }

  private static String cell(JsonNode reached, int column) {
    return reached.required("cells").required(column).asText();
  }

  private static List<String> texts(JsonNode array) {
    List<String> texts = new ArrayList<>();
    array.forEach(each -> texts.add(each.asText()));
    return texts;
  }
}
