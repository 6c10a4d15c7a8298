package dsotool.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.testing.TestCaptures;
import dsotool.emulator.testing.ps2.RawConsole;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.session.BuiltinChat;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plants secrets and typed text at every bit shift, in known and unknown messages of both games.
 */
class SecretsTest {
  @TempDir Path folder;

  static IntStream shifts() {
    return IntStream.range(0, 8);
  }

  @ParameterizedTest
  @MethodSource("shifts")
  void noViewShowsASecretAndRedactionLeavesNothing(int shift) throws IOException {
    Random random = new Random(shift);
    SessionId session = new SessionId(new UUID(random.nextLong(), random.nextLong()));
    String key = word(random, 32);
    String password = word(random, 12);
    String typed = word(random, 9) + "@example.org";
    List<Payload> payloads = new ArrayList<>(pc(shift, session, typed, random));
    payloads.addAll(lobby(shift, key, password, typed));
    Path capture = TestCaptures.write(folder, payloads);
    List<byte[]> secrets =
        List.of(
            session.toBits().toByteArray(),
            bytes(session.uuid().toString()),
            bytes(key),
            bytes(password));

    assertThat(secrets)
        .allMatch(
            secret -> shows(Run.of("decode", capture, "--json", "--show-secrets").out(), secret));
    Path page = folder.resolve("page.html");
    String views =
        Stream.of(
                    Run.of("decode", capture),
                    Run.of("decode", capture, "--fields"),
                    Run.of("decode", capture, "--json"),
                    Run.of("report", capture, "--html", page),
                    Run.of("report", capture, "--json"),
                    Run.of("find", capture, "--text", typed),
                    Run.of(
                        "diff",
                        TestCaptures.write(
                            folder, pc(shift, new SessionId(new UUID(0, 1)), "other", random)),
                        capture,
                        "--all",
                        "--limit",
                        999))
                .map(run -> run.out() + run.err())
                .collect(Collectors.joining())
            + unpacked(Files.readString(page));
    assertThat(shows(unpacked(Files.readString(page)), bytes(typed)))
        .as("the page was read")
        .isTrue();
    assertThat(secrets).noneMatch(secret -> shows(views, secret));

    Path clean = folder.resolve("clean.jsonl");
    Run.of("convert", capture, clean, "--redact", "--json").json();
    String left =
        Files.readString(clean) + Run.of("decode", clean, "--json", "--show-secrets").out();
    assertThat(secrets).noneMatch(secret -> shows(left, secret));
    assertThat(shows(left, bytes(typed))).isFalse();
  }

  private static List<Payload> pc(int shift, SessionId session, String typed, Random random) {
    Hello plain = Hello.of(7, session, 1, true, "release261_12");
    List<Hello.Attribute> attributes = new ArrayList<>(plain.attributes());
    attributes.add(
        new Hello.Attribute(
            21,
            attributes.stream()
                .filter(each -> each.value() instanceof Bits)
                .findFirst()
                .orElseThrow()
                .type(),
            session.toBits()));
    Bits hello =
        new MessageCodec(ClientBuild.REL261, Side.CLIENT)
            .encode(new Hello(plain.client(), plain.magic(), attributes.size(), attributes));

    BitWriter hidden = new BitWriter();
    IntStream.range(0, shift).forEach(bit -> hidden.write(Types.BIT.encode(random.nextBoolean())));
    Stream.of(
            session.toBits(), Types.STR.encode(session.uuid().toString()), Types.STR.encode(typed))
        .forEach(hidden::write);
    // Each of these commands has an odd length, and moves the next by one bit.
    List<Command> known = new ArrayList<>(Collections.nCopies(shift, InstanceConfig.LIVE));
    known.add(new PickupInfo(session.uuid().toString()));
    known.add(new BuiltinChat(typed));

    // The copies come first, before the capture has named the secret.
    List<Payload> payloads =
        new ArrayList<>(
            TestCaptures.fromServer(
                List.of(
                    TestCaptures.batchOf(known.toArray(Command[]::new)),
                    TestCaptures.batchOf(new UnknownCommand(0x003A, hidden.toBits()))),
                7 + random.nextInt(60)));
    TestCaptures.fromServer(List.of(hello), 1000)
        .forEach(
            each ->
                payloads.add(
                    new Payload(
                        each.timeMicros() + 9000,
                        each.protocol(),
                        each.connection(),
                        each.serverPort(),
                        Side.CLIENT,
                        each.bytes())));
    return payloads;
  }

  private static List<Payload> lobby(int shift, String key, String password, String typed) {
    return TestCaptures.toLobby(
        Stream.of(
                RawConsole.frame("sele", "ROOMS", 1, "X".repeat(1 + shift), key),
                RawConsole.frame("auxi", "TEXT", typed),
                RawConsole.frame("PSET", "STAT", typed + " " + password),
                RawConsole.frame("zzzz", "COPY", password, "NOTE", typed),
                RawConsole.frame("AUTH", "USER", "anna", "LKEY", key),
                RawConsole.frame("auth", "NAME", "anna", "PASS", password))
            .map(dsotool.protocol.ps2.Frame::toBytes)
            .toList());
  }

  /** As text, or within any run of hex digits at any bit. */
  private static boolean shows(String text, byte[] secret) {
    String wanted = bitsOf(HexFormat.of().formatHex(secret));
    return text.contains(new String(secret, ISO_8859_1))
        || Pattern.compile("\\p{XDigit}{20,}")
            .matcher(text)
            .results()
            .anyMatch(run -> bitsOf(run.group()).contains(wanted));
  }

  private static String bitsOf(String hex) {
    return hex.chars()
        .mapToObj(digit -> Integer.toBinaryString(16 | HexFormat.fromHexDigit(digit)).substring(1))
        .collect(Collectors.joining());
  }

  /** The page with its blocks of messages unpacked. */
  private static String unpacked(String page) throws IOException {
    StringBuilder all = new StringBuilder(page);
    for (MatchResult block : Pattern.compile("H4sI[\\w+/=]+").matcher(page).results().toList()) {
      try (InputStream in =
          new GZIPInputStream(
              new ByteArrayInputStream(Base64.getDecoder().decode(block.group())))) {
        all.append(new String(in.readAllBytes(), ISO_8859_1));
      }
    }
    return all.toString();
  }

  private static String word(Random random, int length) {
    return random
        .ints(length, 'a', 'z' + 1)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  private static byte[] bytes(String text) {
    return text.getBytes(ISO_8859_1);
  }
}
