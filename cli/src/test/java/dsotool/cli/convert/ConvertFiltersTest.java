package dsotool.cli.convert;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Payload;
import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertFiltersTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pc  | a.jsonl  | --command Hit,Kill
          pc  | a.pcapng | --connection map --from server
          pc  | a.jsonl  | --frame 1-40,300-700
          pc  | a.jsonl  | --since 0 --actor 0x10001
          pc  | a.jsonl  | --game-only
          ps2 | a.pcapng | --connection lobby --from server
          """)
  void theOutputDecodesCleanlyToTheChosenMessages(String game, String name, String flags)
      throws IOException {
    Path in = game.equals("pc") ? TestCaptures.pc() : TestCaptures.ps2();
    Path out = folder.resolve(name);

    JsonNode said = run(flags, "convert", in, out, "--json").json();

    Run again = Run.of("decode", out, "--json", "--show-secrets");
    List<String> chosen = contents(run(flags, "decode", in, "--json", "--show-secrets"));
    assertThat(contents(again)).isNotEmpty().isEqualTo(chosen);
    assertThat(again.err()).isEmpty();
    assertThat(said.path("messages").asInt()).isEqualTo(chosen.size());
  }

  @Test
  void aBatchIsCutAndALargeMessageSplitAgain() throws IOException {
    PickupInfo large = new PickupInfo("y".repeat(9000));
    Path out =
        convert(
            capture(TestCaptures.batchOf(new Revive(1), large, new Revive(2), large)),
            "--command PickupInfo");

    assertThat(Decoded.of(out).messages())
        .map(Captured::bits)
        .containsExactly(TestCaptures.batchOf(large, large));
  }

  @Test
  void aBuildThatTheMessagesDoNotTellIsNamedByAHelloWithoutTheSession() throws IOException {
    ClientBuild build = ClientBuild.NEWEST;
    SessionId session = new SessionId(UUID.nameUUIDFromBytes(new byte[] {1}));
    Bits hello =
        new MessageCodec(build, Side.CLIENT)
            .encode(Hello.of(7_654_321, session, 0, true, build.version()));
    Payload framed = TestCaptures.fromServer(List.of(hello), 999).get(0);
    List<Payload> payloads = new ArrayList<>();
    payloads.add(
        new Payload(
            1,
            framed.protocol(),
            framed.connection(),
            framed.serverPort(),
            Side.CLIENT,
            framed.bytes()));
    payloads.addAll(
        TestCaptures.fromServer(
            List.of(TestCaptures.batchOf(new UnknownCommand(350, Bits.EMPTY))), 99));
    Path in = TestCaptures.write(folder, payloads);

    List<Part> parts = Decoded.of(convert(in, "--from server")).parts();

    assertThat(parts)
        .map(Part::name)
        .isEqualTo(Decoded.of(in).parts().stream().map(Part::name).toList());
    assertThat(parts.get(0).value())
        .isEqualTo(Hello.of(0, new SessionId(new UUID(0, 0)), 0, false, build.version()));
  }

  @Test
  void connectionsOnOnePortStayApartWithoutTheirHandshakes() throws IOException {
    List<Payload> twice = new ArrayList<>(TestCaptures.login());
    twice.addAll(TestCaptures.login());

    Decoded out = Decoded.of(convert(TestCaptures.write(folder, twice), "--command Hello"));

    assertThat(out.messages()).map(each -> each.conversation().number()).containsExactly(1, 2);
  }

  @Test
  void noMatchLeavesNoFile() {
    Path out = folder.resolve("none.jsonl");

    assertThat(Run.of("convert", TestCaptures.pc(), out, "--frame", 999_999).status()).isOne();
    assertThat(out).doesNotExist();
  }

  private Path capture(Bits message) throws IOException {
    return TestCaptures.write(folder, TestCaptures.fromServer(List.of(message), 500));
  }

  private Path convert(Path in, String flags) {
    Path out = folder.resolve("out.pcapng");
    run(flags, "convert", in, out, "--json").json();
    return out;
  }

  private static Run run(String flags, Object... args) {
    return Run.of(Stream.concat(Stream.of(args), Stream.of(flags.split(" ", -1))).toArray());
  }

  private static List<String> contents(Run run) throws IOException {
    return Recordings.lines(run).stream()
        .map(
            each ->
                each.path("time")
                    + " "
                    + each.path("from")
                    + each.path("name")
                    + each.path("fields"))
        .toList();
  }
}
