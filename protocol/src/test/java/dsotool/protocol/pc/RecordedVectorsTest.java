package dsotool.protocol.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.build.CommandTable;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.stream.Budget;
import dsotool.protocol.raknet.stream.Counters;
import dsotool.protocol.raknet.stream.Inbox;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The codec against bytes that real clients, the live service and other emulators wrote. */
class RecordedVectorsTest {
  @TestFactory
  Stream<DynamicTest> everyLineOfRelease261() {
    List<JsonNode> lines = allLines().filter(line -> !isOf(line, "2018")).toList();
    assertThat(lines).hasSizeGreaterThanOrEqualTo(188);
    return lines.stream()
        .map(
            line ->
                dynamicTest(
                    line.path("name").asText(),
                    () ->
                        check(
                            line, isOf(line, "other") ? ClientBuild.NEWEST : ClientBuild.REL261)));
  }

  /** These commands have no later recording, and only their ids are known to have changed. */
  @ParameterizedTest
  @ValueSource(
      strings = {"guild-foundation-2018", "guild-list-2018", "group-query-2018", "pvp-flag-2018"})
  void aSocialCommandOf2018FitsUnderItsOldId(String name) {
    JsonNode line = Vectors.line("dso-quests-social.jsonl", name);
    JsonNode command = line.at("/expect/commands/0");
    CommandId old =
        new CommandId(command.path("command").asText(), command.path("id").asInt(), true);
    check(line, ClientBuild.REL261.withCommands(List.of(old)));
  }

  @Test
  void theBuildsDifferExactlyWhereTheVectorsSay() {
    List<JsonNode> later =
        allLines()
            .filter(
                line -> line.has("sameInSeed") && !line.path("name").asText().endsWith("no-marker"))
            .toList();
    assertThat(later).isNotEmpty();
    for (JsonNode line : later) {
      Object asEarlier =
          dissect(line, ClientBuild.REL261.with(Quirk.EMBLEM, false)).root().toPlain();
      Object asLater = dissect(line, ClientBuild.NEWEST).root().toPlain();
      assertThat(asEarlier.equals(asLater))
          .as(line.path("name").asText())
          .isEqualTo(line.path("sameInSeed").asBoolean());
    }
  }

  @Test
  void theLiveFragmentsJoinIntoTheLiveOfferList() {
    List<Bits> delivered = new ArrayList<>();
    Inbox inbox = new Inbox(new Counters(8, 0), new Budget(new Budget.Pool()));
    for (String name :
        List.of(
            "character-696-fragment+ocp-methods",
            "character-694-fragment",
            "character-695-fragment")) {
      Datagram.salvage(Vectors.bytes("dso-flows.jsonl", name))
          .frames()
          .forEach(frame -> inbox.add(frame, whole -> delivered.add(whole.payload())));
    }
    assertThat(delivered)
        .containsExactly(
            bits(Vectors.line("dso-flows.jsonl", "offers-43-reassembled")),
            bits(Vectors.line("dso-flows.jsonl", "payment-methods-empty")));
  }

  @Test
  void theHelloThatWeMakeIsTheRetailClients() {
    SessionId session = new SessionId(UUID.fromString("00112233-4455-6677-8899-aabbccddeeff"));
    Bits ours =
        new MessageCodec(ClientBuild.REL261, Side.CLIENT)
            .encode(Hello.of(1000001, session, 0, true, "release261_12"));
    assertThat(ours).isEqualTo(bits(Vectors.line("dso-flows.jsonl", "hello-first-login")));
  }

  @ParameterizedTest
  @CsvSource({
    "rel261, dso-command-ids.json",
    "rel261-203, dso-command-ids-other.json",
    "rel261-219, dso-command-ids-other.json"
  })
  void theBundledIdsAreThePublishedOnes(String name, String file) throws IOException {
    CommandTable table =
        ClientBuild.ALL.stream()
            .filter(build -> build.name().equals(name))
            .findFirst()
            .orElseThrow()
            .commands();
    JsonNode published = new ObjectMapper().readTree(Vectors.file(file).toFile());
    assertThat(published.size()).isGreaterThan(360);
    published
        .properties()
        .forEach(
            entry -> assertThat(table.nameOf(entry.getValue().asInt())).isEqualTo(entry.getKey()));
  }

  private static Stream<JsonNode> allLines() {
    return Vectors.names("dso-*.jsonl").stream().flatMap(file -> Vectors.lines(file).stream());
  }

  private static boolean isOf(JsonNode line, String build) {
    return line.path("build").asText().equals(build);
  }

  private static void check(JsonNode line, ClientBuild build) {
    Dissection dissection = dissect(line, build);
    String name = line.path("name").asText();
    assertThat(dissection.problem()).as(name).isNull();
    Expectation.check(line.path("expect"), dissection.root(), name);
    assertThat(dissection.complete()).as(name + " is read to its last bit").isTrue();
    assertThat(dissection.roundTrip()).as(name + " writes back the same").isTrue();
  }

  private static Dissection dissect(JsonNode line, ClientBuild build) {
    Side from = line.path("direction").asText().equals("c2s") ? Side.CLIENT : Side.SERVER;
    Dissector dissector = new Dissector(new MessageCodec(build, from));
    return line.path("layer").asText().equals("datagram")
        ? dissector.datagram(bits(line))
        : dissector.message(bits(line));
  }

  private static Bits bits(JsonNode line) {
    byte[] bytes = Vectors.bytes(line);
    return Bits.of(bytes, line.path("bits").asInt(bytes.length * 8));
  }
}
