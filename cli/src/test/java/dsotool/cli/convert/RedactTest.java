package dsotool.cli.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.command.session.Notice;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RedactTest {
  @TempDir Path folder;

  @Test
  void thePcDemoKeepsItsShapeAndLosesItsSecrets() throws IOException {
    Path clean =
        assertGone(
            Recordings.pc(),
            new SessionId(Recordings.sessionOf(1)).toBits().toByteArray(),
            new SessionId(Recordings.sessionOf(2)).toBits().toByteArray(),
            Types.U32.encode(7_000_001).toByteArray(),
            text("Bot1"),
            text("Bot2"),
            text("Well met"));

    assertThat(Recordings.read(clean))
        .map(each -> each.bytes().length())
        .isEqualTo(
            Recordings.read(Recordings.pc()).stream().map(each -> each.bytes().length()).toList());
    assertSameOutline(Recordings.pc(), clean);
  }

  @Test
  void theRecordedLoginLosesItsAddressesAndItsHostName() throws IOException {
    Path login = Recordings.write(folder, Recordings.recordedLogin());
    // The two public addresses, inverted as RakNet writes them, then the session and account ids.
    Path clean =
        assertGone(
            login,
            hex("39cc9bf5"),
            hex("34ff8ef8"),
            hex("00112233445566778899aabbccddeeff"),
            hex("41420f00"),
            text(".invalid"));

    assertThat(Files.readString(clean)).doesNotContain("192.0.2.7");
    assertSameOutline(login, clean);
  }

  @Test
  void theLobbyLosesItsPasswordsKeysNamesAndMacs() throws IOException {
    List<byte[]> secrets = new ArrayList<>();
    for (String key : List.of("PASS", "SKEY", "LKEY", "MID", "PERS", "MAIL")) {
      String all =
          Recordings.read(Recordings.ps2()).stream()
              .map(each -> new String(each.bytes().toByteArray(), ISO_8859_1))
              .collect(Collectors.joining());
      List<byte[]> values =
          Pattern.compile("\\b" + key + "=\"?([^\"\n]{4,})")
              .matcher(all)
              .results()
              .map(found -> text(found.group(1)))
              .toList();
      assertThat(values).as(key).isNotEmpty();
      secrets.addAll(values);
    }

    assertSameOutline(
        Recordings.ps2(), assertGone(Recordings.ps2(), secrets.toArray(byte[][]::new)));
  }

  @Test
  void aNameIsReplacedWhenShiftedSplitResentOrCopiedIntoAnotherField() throws IOException {
    Command named =
        CharacterGeneration.request(
            CharacterGeneration.CREATED, "Wilhelmina", new Look(0, 0, Style.PLAIN));
    Command copy =
        new Notice(1, List.of(new Notice.Param(Notice.Param.TEXT, 0, "Wilhelmina has come")));
    List<Payload> payloads =
        new ArrayList<>(
            Recordings.fromServer(
                List.of(Recordings.batchOf(copy), Recordings.batchOf(InstanceConfig.LIVE, named)),
                11));
    payloads.addAll(List.copyOf(payloads));
    Path capture = Recordings.write(folder, payloads);

    Path clean = assertGone(capture, text("Wil"), text("ina"));

    assertThat(Run.of("find", capture, "--text", "Wilhelmina", "--json").out().lines()).hasSize(2);
    assertThat(Run.of("find", clean, "--text", "Wilhelmina").status()).isEqualTo(1);
    assertSameOutline(capture, clean);
  }

  @Test
  void whatCannotBeDecodedIsLeftOutAndCounted() throws IOException {
    Bits unknown = Recordings.batchOf(new UnknownCommand(0x003A, Bits.of(text("hidden-one"))));
    List<Payload> payloads =
        new ArrayList<>(
            Recordings.fromServer(
                List.of(unknown, Recordings.batchOf(new PickupInfo("hidden-two" + "x".repeat(40)))),
                40));
    payloads.remove(payloads.size() - 1);
    payloads.add(
        new Payload(
            1, Protocol.TCP, "10.0.0.2:5000", 80, Side.CLIENT, Bits.of(text("GET /hidden-three"))));
    Path capture = Recordings.write(folder, payloads);

    JsonNode said =
        Run.of("convert", capture, folder.resolve("counted.jsonl"), "--redact", "--json").json();

    assertGone(capture, text("hidden-one"), text("hidden-two"), text("hidden-three"));
    assertThat(said.path("blankedBits").asInt()).isEqualTo((10 + 40) * 8);
    assertThat(said.path("droppedBytes").asInt()).isEqualTo(17);
  }

  @Test
  void undecodedContentHasNoBearingOnTheResult() throws IOException {
    List<List<Bits>> results = new ArrayList<>();
    for (String filling : List.of("hidden-one", "covert#two")) {
      Path capture = Recordings.write(folder, undecodable(filling));
      Path clean = folder.resolve(filling + ".jsonl");

      JsonNode said = Run.of("convert", capture, clean, "--redact", "--json").json();

      assertThat(said.path("blankedBits").asInt()).isGreaterThanOrEqualTo(5 * 80);
      assertThat(said.path("droppedPayloads").asInt()).isEqualTo(1);
      assertSameOutline(capture, clean);
      results.add(Recordings.read(clean).stream().map(Payload::bytes).toList());
    }

    assertThat(results.get(0)).isEqualTo(results.get(1));
  }

  @Test
  void aLobbyStreamLosesTheBytesThatAreInNoValue() throws IOException {
    List<Payload> payloads =
        toLobby(
            List.of(
                new Frame("sele", "", "ROOMS=1\n\0").toBytes(),
                new Frame("sele", "", "ROOMS=1\n\1\2\3loose\4\0").toBytes(),
                Arrays.copyOf(new Frame("sele", "", "CUT=unfinished\n\0").toBytes(), 26)));
    Path capture = Recordings.write(folder, payloads);

    JsonNode said =
        Run.of("convert", capture, folder.resolve("counted.jsonl"), "--redact", "--json").json();

    assertSameOutline(capture, assertGone(capture, hex("010203"), text("loose"), text("unfin")));
    assertThat(said.path("blankedBits").asInt()).isEqualTo(4 * 8);
    assertThat(said.path("droppedBytes").asInt()).isEqualTo(26);
  }

  @Test
  void theValueOfAnUnknownLobbyKeyIsLeftOutAndCounted() throws IOException {
    Path capture =
        Recordings.write(
            folder,
            toLobby(List.of(new Frame("sele", "", "rooms=1\nSERIAL=\"J7 41\"\n\0").toBytes())));

    JsonNode said =
        Run.of("convert", capture, folder.resolve("counted.jsonl"), "--redact", "--json").json();

    assertThat(Run.of("decode", assertGone(capture, text("J7 41"))).out())
        .contains("rooms=\"1\" SERIAL=\"00000\"");
    assertThat(said.path("blankedBits").asInt()).isEqualTo(5 * 8);
  }

  @Test
  void noKeyOfARecordedConsoleOrOfTheDemoCountsAsUnknown() throws IOException {
    List<byte[]> frames =
        Vectors.lines("ps2-lobby.jsonl").stream()
            .filter(line -> line.path("game").asText().startsWith("NASCAR"))
            .filter(line -> line.path("direction").asText().equals("c2s"))
            .map(Vectors::bytes)
            .toList();
    assertThat(frames).hasSizeGreaterThan(10);

    for (Path capture : List.of(Recordings.write(folder, toLobby(frames)), Recordings.ps2())) {
      Path clean = folder.resolve("clean-" + capture.getFileName());
      JsonNode said = Run.of("convert", capture, clean, "--redact", "--json").json();

      assertThat(said.path("replacedFields").asInt()).isPositive();
      assertThat(said.path("blankedBits").asInt(-1)).isZero();
    }
  }

  @Test
  void anOutputIsPrivateAndIsNeverOverwrittenOrLeftHalfMade() throws IOException {
    Path out = folder.resolve("out.pcapng.gz");
    Run.of("convert", folder.resolve("missing"), out).isRefusedWith("no such file");
    assertThat(out).doesNotExist();

    Run.of("convert", Recordings.pc(), out, "--json").json();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(out)))
        .isEqualTo("rw-------");
    Run.of("convert", Recordings.ps2(), out).isRefusedWith("already exists");
    assertThat(Run.of("diff", Recordings.pc(), out, "--all").status()).isZero();
    Run.of("convert", Recordings.pc(), folder.resolve("out.txt")).isRefusedWith(".pcapng");
  }

  private static List<Payload> toLobby(List<byte[]> frames) {
    return frames.stream()
        .map(
            bytes ->
                new Payload(1, Protocol.TCP, "10.0.0.2:5000", 10901, Side.CLIENT, Bits.of(bytes)))
        .toList();
  }

  /** The filling in each place that no layout explains. */
  private static List<Payload> undecodable(String filling) {
    Bits hidden = Bits.of(text(filling));
    Bits known = Recordings.batchOf(new PickupInfo(filling));
    List<Bits> messages =
        List.of(
            Bits.ofHex("f0" + hidden.toHex()),
            Recordings.batchOf(InstanceConfig.LIVE, new UnknownCommand(0x003A, hidden)),
            Bits.of(known.toByteArray(), known.length() - 24),
            Bits.ofHex("88" + hidden.toHex()),
            Recordings.batchOf(new PickupInfo(filling.repeat(6))));
    List<Payload> payloads = new ArrayList<>(Recordings.fromServer(messages, 40));
    // The last message stays unfinished, because its second datagram is cut short.
    Payload last = payloads.remove(payloads.size() - 1);
    payloads.add(
        Recordings.withBytes(
            last, Arrays.copyOf(last.bytes().toByteArray(), last.bytes().byteCount() - 1)));
    return payloads;
  }

  /** Searches the raw payloads as strings of ones and zeros, which covers all eight shifts. */
  private Path assertGone(Path capture, byte[]... secrets) throws IOException {
    Path clean = folder.resolve("clean.jsonl");
    Run.of("convert", capture, clean, "--redact", "--json").json();
    String before = bitsOf(capture);
    String after = bitsOf(clean);
    for (byte[] secret : secrets) {
      assertThat(before.contains(bitsOf(secret)))
          .as("%s before", new String(secret, ISO_8859_1))
          .isTrue();
      assertThat(after.contains(bitsOf(secret)))
          .as("%s after", new String(secret, ISO_8859_1))
          .isFalse();
    }
    return clean;
  }

  private static void assertSameOutline(Path capture, Path clean) throws IOException {
    assertThat(outline(clean)).isNotEmpty().isEqualTo(outline(capture));
  }

  private static List<String> outline(Path capture) throws IOException {
    return Recordings.lines(Run.of("decode", capture, "--json")).stream()
        .map(
            line ->
                Stream.of("connection", "tier", "from", "index", "name", "bits", "complete")
                    .map(line::path)
                    .toList()
                    .toString())
        .toList();
  }

  private static String bitsOf(Path capture) throws IOException {
    return Recordings.read(capture).stream()
        .map(each -> bitsOf(each.bytes().toByteArray()))
        .collect(Collectors.joining(" "));
  }

  private static String bitsOf(byte[] bytes) {
    StringBuilder bits = new StringBuilder();
    for (byte each : bytes) {
      bits.append(Integer.toBinaryString(0x100 | (each & 0xFF)), 1, 9);
    }
    return bits.toString();
  }

  private static byte[] text(String text) {
    return text.getBytes(ISO_8859_1);
  }

  private static byte[] hex(String hex) {
    return HexFormat.of().parseHex(hex);
  }
}
