package dsotool.captures.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.decode.Capture;
import dsotool.captures.redact.Losses;
import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.command.session.Notice;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RedactionTest {
  @TempDir Path folder;
  private Losses losses;

  @Test
  void thePcDemoKeepsItsShapeAndLosesItsSecrets() throws IOException {
    Path clean =
        assertGone(
            TestCaptures.pc(),
            TestCaptures.sessionOf(0).toByteArray(),
            TestCaptures.sessionOf(1).toByteArray(),
            Types.U32.encode(900_001).toByteArray(),
            text("Bot1"),
            text("Bot2"),
            text("Well met"));

    assertThat(TestCaptures.read(clean))
        .map(each -> each.bytes().length())
        .isEqualTo(
            TestCaptures.read(TestCaptures.pc()).stream()
                .map(each -> each.bytes().length())
                .toList());
    assertSameOutline(TestCaptures.pc(), clean);
  }

  @Test
  void theRecordedLoginLosesItsAddressesAndItsHostName() throws IOException {
    Path login = TestCaptures.write(folder, TestCaptures.recordedLogin());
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
          TestCaptures.read(TestCaptures.ps2()).stream()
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
        TestCaptures.ps2(), assertGone(TestCaptures.ps2(), secrets.toArray(byte[][]::new)));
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
            TestCaptures.fromServer(
                List.of(
                    TestCaptures.batchOf(copy), TestCaptures.batchOf(InstanceConfig.LIVE, named)),
                11));
    payloads.addAll(List.copyOf(payloads));
    Path capture = TestCaptures.write(folder, payloads);

    Path clean = assertGone(capture, text("Wil"), text("ina"));

    assertThat(wholeMessagesOf(capture)).contains(bitsOf(text("Wilhelmina has")));
    assertThat(wholeMessagesOf(clean)).doesNotContain(bitsOf(text("Wilhelmina")));
    assertSameOutline(capture, clean);
  }

  @Test
  void whatCannotBeDecodedIsLeftOutAndCounted() throws IOException {
    Bits unknown = TestCaptures.batchOf(new UnknownCommand(0x003A, Bits.of(text("hidden-one"))));
    List<Payload> payloads =
        new ArrayList<>(
            TestCaptures.fromServer(
                List.of(
                    unknown, TestCaptures.batchOf(new PickupInfo("hidden-two" + "x".repeat(40)))),
                40));
    payloads.remove(payloads.size() - 1);
    payloads.add(
        new Payload(
            1, Protocol.TCP, "10.0.0.2:5000", 80, Side.CLIENT, Bits.of(text("GET /hidden-three"))));
    Path capture = TestCaptures.write(folder, payloads);

    assertGone(capture, text("hidden-one"), text("hidden-two"), text("hidden-three"));
    assertThat(losses.blankedBits()).isEqualTo((10 + 40) * 8);
    assertThat(losses.droppedBytes()).isEqualTo(17);
  }

  @Test
  void undecodedContentHasNoBearingOnTheResult() throws IOException {
    List<List<Bits>> results = new ArrayList<>();
    for (String filling : List.of("hidden-one", "covert#two")) {
      Path capture = TestCaptures.write(folder, undecodable(filling));
      Path clean = redact(capture);

      assertThat(losses.blankedBits()).isGreaterThanOrEqualTo(5 * 80);
      assertThat(losses.droppedPayloads()).isEqualTo(1);
      assertSameOutline(capture, clean);
      results.add(TestCaptures.read(clean).stream().map(Payload::bytes).toList());
    }

    assertThat(results.get(0)).isEqualTo(results.get(1));
  }

  @Test
  void aLobbyStreamLosesTheBytesThatAreInNoValue() throws IOException {
    List<Payload> payloads =
        TestCaptures.toLobby(
            List.of(
                new Frame("sele", "", "ROOMS=1\n\0").toBytes(),
                new Frame("sele", "", "ROOMS=1\n\1\2\3loose\4\0").toBytes(),
                Arrays.copyOf(new Frame("sele", "", "CUT=unfinished\n\0").toBytes(), 26)));
    Path capture = TestCaptures.write(folder, payloads);

    assertSameOutline(capture, assertGone(capture, hex("010203"), text("loose"), text("unfin")));
    assertThat(losses.blankedBits()).isEqualTo(4 * 8);
    assertThat(losses.droppedBytes()).isEqualTo(26);
  }

  @Test
  void theValueOfAnUnknownLobbyKeyIsLeftOutAndCounted() throws IOException {
    Path capture =
        TestCaptures.write(
            folder,
            TestCaptures.toLobby(
                List.of(new Frame("sele", "", "rooms=1\nSERIAL=\"J7 41\"\n\0").toBytes())));

    assertThat(bitsOf(assertGone(capture, text("J7 41"))))
        .contains(bitsOf(text("rooms=1\nSERIAL=\"00000\"")));
    assertThat(losses.blankedBits()).isEqualTo(5 * 8);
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

    for (Path capture :
        List.of(TestCaptures.write(folder, TestCaptures.toLobby(frames)), TestCaptures.ps2())) {
      redact(capture);

      assertThat(losses.replacedFields()).isPositive();
      assertThat(losses.blankedBits()).isZero();
    }
  }

  private Path redact(Path capture) throws IOException {
    List<Payload> clean = new ArrayList<>();
    losses =
        new Redaction(
                new Capture(capture, BuildChoice.BY_HELLO, damage -> {}), new Random(1), clean::add)
            .run();
    return TestCaptures.write(folder, clean);
  }

  /** The filling in each place that no layout explains. */
  private static List<Payload> undecodable(String filling) {
    Bits hidden = Bits.of(text(filling));
    Bits known = TestCaptures.batchOf(new PickupInfo(filling));
    List<Bits> messages =
        List.of(
            Bits.ofHex("f0" + hidden.toHex()),
            TestCaptures.batchOf(InstanceConfig.LIVE, new UnknownCommand(0x003A, hidden)),
            Bits.of(known.toByteArray(), known.length() - 24),
            Bits.ofHex("88" + hidden.toHex()),
            TestCaptures.batchOf(new PickupInfo(filling.repeat(6))));
    List<Payload> payloads = new ArrayList<>(TestCaptures.fromServer(messages, 40));
    // The last message stays unfinished, because its second datagram is cut short.
    Payload last = payloads.remove(payloads.size() - 1);
    payloads.add(
        TestCaptures.withBytes(
            last, Arrays.copyOf(last.bytes().toByteArray(), last.bytes().byteCount() - 1)));
    return payloads;
  }

  /** Searches the raw payloads as strings of ones and zeros, which covers all eight shifts. */
  private Path assertGone(Path capture, byte[]... secrets) throws IOException {
    Path clean = redact(capture);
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
    return Decoded.of(capture).outline();
  }

  private static String wholeMessagesOf(Path capture) throws IOException {
    return Decoded.of(capture).messages().stream()
        .map(each -> bitsOf(each.bits().toByteArray()))
        .collect(Collectors.joining(" "));
  }

  private static String bitsOf(Path capture) throws IOException {
    return TestCaptures.read(capture).stream()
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
