package dsotool.cli.layouts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.layouts.Tshark.Item;
import dsotool.protocol.Side;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.wire.Bits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dissector's PS2 half. */
class WiresharkLobbyTest {
  private static final String SHOW_SECRETS = "ealobby.show_secrets:TRUE";

  private static final List<Frame> FRAMES =
      List.of(
          new Frame("addr", "", "ADDR=192.0.2.7\nPORT=4000\n\0"),
          new Frame(
              "auth", "", "name=ann\nPass=hunter2\ntail of it\nLAST=2004.2.15 9:05:00 NEW=1\n\0"),
          new Frame("mesg", "", "TEXT=\"caf%e9 100%% a%3db\"\nT=50%\nX=\"open\n\0"),
          new Frame("news", "new1", "plain words\n\0"),
          new Frame("~png", "", ""));

  @TempDir static Path folder;
  private static Tshark tshark;

  @BeforeAll
  static void generate() throws IOException {
    tshark = new Tshark(folder);
  }

  @Test
  void theDemoAgreesWithDecodeAndEachTagHasItsOwnName() throws IOException {
    Path capture = TestCaptures.writePcapng(folder, TestCaptures.read(TestCaptures.ps2()));

    List<Item> packets = tshark.packets(capture, "-o", SHOW_SECRETS);

    assertThat(shown(packets)).hasSizeGreaterThan(100).isEqualTo(decoded(capture));
    assertThat(
            packets.stream().flatMap(Item::walk).filter(item -> item.name().equals("ealobby.tag")))
        .allSatisfy(
            tag -> {
              String[] halves = tag.value().split("=", 2);
              assertThat(tag.values("ealobby.tag." + halves[0].toLowerCase(Locale.ROOT)))
                  .containsExactly(halves[1]);
            });
  }

  @Test
  void framesMaySpanOrShareSegmentsOnAnyPort() throws IOException {
    List<Payload> payloads = new ArrayList<>();
    // The usual port, one of nobody, and those of HTTP and TLS.
    for (int port : List.of(10_901, 41_000, 80, 443)) {
      for (int size : List.of(1, 7, 50, 1000)) {
        payloads.addAll(segments(bytesOf(FRAMES), size, port));
      }
    }
    Path capture = TestCaptures.writePcapng(folder, payloads);
    List<String> expected = decoded(capture);

    assertThat(expected).hasSize(4 * 4 * FRAMES.size());
    assertThat(shown(tshark.packets(capture, "-o", SHOW_SECRETS))).isEqualTo(expected);
    assertThat(shown(tshark.packets(capture, "-2", "-o", SHOW_SECRETS))).isEqualTo(expected);
    assertThat(tshark.print(capture, "-V", "-P"))
        .contains("addr, auth, mesg, news new1, ~png", "Pass=<secret>")
        .doesNotContain("hunter2", "tail of it", "Hypertext", "Transport Layer Security");
  }

  @Test
  void readingStartsAgainAfterDamage() throws IOException {
    byte[] bytes = bytesOf(FRAMES);
    bytes[FRAMES.get(0).length() + 8] = 0x7F;

    List<Item> packets =
        tshark.packets(TestCaptures.writePcapng(folder, segments(bytes, 1000, 41_000)));

    assertThat(Tshark.values(packets, "ealobby.verb"))
        .containsExactly("addr", "mesg", "news", "~png");
    assertThat(Tshark.values(packets, "ealobby.expert.damaged")).hasSize(1);
  }

  private static byte[] bytesOf(List<Frame> frames) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    frames.forEach(frame -> bytes.writeBytes(frame.toBytes()));
    return bytes.toByteArray();
  }

  private static List<Payload> segments(byte[] bytes, int size, int port) {
    List<Payload> payloads = new ArrayList<>();
    for (int at = 0; at < bytes.length; at += size) {
      Bits piece = Bits.of(Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + size)));
      payloads.add(
          new Payload(1, Protocol.TCP, "192.0.2.7:" + (52_000 + size), port, Side.CLIENT, piece));
    }
    return payloads;
  }

  /** A line for each frame: its verb, code, length and tags. */
  private static List<String> shown(List<Item> packets) {
    return packets.stream()
        .flatMap(Item::walk)
        .filter(item -> item.name().equals("ealobby"))
        .map(
            frame ->
                frame.children().stream()
                    .map(item -> (item.name().equals("ealobby.text") ? "text=" : "") + item.value())
                    .toList()
                    .toString())
        .toList();
  }

  private static List<String> decoded(Path capture) throws IOException {
    List<String> lines = new ArrayList<>();
    for (JsonNode part : Agreement.decode(capture)) {
      JsonNode fields = part.path("fields");
      List<String> values = new ArrayList<>();
      List.of("verb", "code", "length").forEach(name -> values.add(fields.path(name).asText()));
      JsonNode tags = fields.path("tags");
      tags.fieldNames()
          .forEachRemaining(
              key -> values.add(key.replaceFirst("#\\d+$", "") + "=" + tags.path(key).asText()));
      // As PDML has these two characters.
      lines.add(values.toString().replace('\n', ' ').replace("\u007f", "\\x7f"));
    }
    return lines;
  }
}
