package dsotool.captures.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.protocol.Side;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFormsTest extends InputForms {

  @Test
  void theRecordedLoginIsReadInOrderingIndexOrder() throws IOException {
    assertThat(Decoded.of(TestCaptures.write(folder, TestCaptures.recordedLogin())).outline())
        .filteredOn(line -> line.matches("SERVER \\d .*"))
        .containsExactly(
            "SERVER 0 ConnectionAccepted 768",
            "SERVER 1 ServiceName 200",
            "SERVER 2 SwitchMap 385",
            "SERVER 3 HelloAccepted 8");
  }

  @ParameterizedTest
  @CsvSource({"28b52ffd0458, zstd -d", "fd377a585a00, xz -d", "504b03041400, zip archive"})
  void anotherCompressionIsNamed(String start, String advice) throws IOException {
    assertRefused(
        Files.write(folder.resolve("packed"), HexFormat.of().parseHex(start + "00".repeat(40))),
        advice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"early", "server", "frida"})
  void theReferenceProjectsForms(String form) throws IOException {
    assertSame(Files.writeString(folder.resolve("form"), jsonLines(form)));
  }

  @Test
  void textAsEditorsAndShellsSaveIt() throws IOException {
    String text = jsonLines("server");
    String spaced =
        Pattern.compile("(?<=\"hex\": \")\\w+")
            .matcher(text)
            .replaceAll(hex -> hex.group().toUpperCase(Locale.ROOT).replaceAll("..", "$0 "));
    for (byte[] bytes :
        List.of(
            ("\uFEFF" + text.replace("\n", "\r\n\r\n")).getBytes(UTF_8),
            ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE),
            text.getBytes(StandardCharsets.UTF_16),
            text.replace("{", "{\n  ").replace("}", "\n}").getBytes(UTF_8),
            ("[" + text.strip().replace("\n", ",") + "]").getBytes(UTF_8),
            spaced.getBytes(UTF_8))) {
      assertSame(Files.write(folder.resolve("saved"), bytes));
    }
  }

  @Test
  void damageIsReportedWithItsLineAndTheRestIsRead() throws IOException {
    String text =
        jsonLines("server").replaceFirst("\n", "\n{\"from_server\": true, \"hex\": \"abc\"}\n")
            + "{\"frame\": 38, \"he";
    Path file = Files.writeString(folder.resolve("cut"), text);

    assertThat(messages(file)).isEqualTo(expected());
    assertThat(damageIn(file))
        .contains(
            "line 2: its \"hex\"", "line " + (login.size() + 2) + ": it is no whole JSON object");
  }

  @Test
  void gzipIsToldByContentEvenWhenCutShort() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(jsonLines("frida").getBytes(UTF_8));
    }
    assertSame(Files.write(folder.resolve("whole.txt"), packed.toByteArray()));

    Path cut =
        Files.write(
            folder.resolve("cut.txt"), Arrays.copyOf(packed.toByteArray(), packed.size() - 9));
    assertThat(damageIn(cut)).contains("gzip stream is cut short");
    assertThat(messages(cut)).isEqualTo(expected());
  }

  private String jsonLines(String form) {
    StringBuilder text = new StringBuilder();
    int frame = 0;
    for (Payload each : login) {
      boolean fromServer = each.from() == Side.SERVER;
      String where =
          switch (form) {
            case "early" ->
                fromServer
                    ? "\"src_port\": 2190, \"dst_port\": 52758"
                    : "\"src_port\": 52758, \"dst_port\": 2190";
            case "server" -> "\"server_port\": 2190, \"conn\": \"192.0.2.7:52758\"";
            default -> "\"server_port\": 0, \"conn\": \"unknown:0/sock1412\"";
          };
      text.append(
          "{\"frame\": %d, \"from_server\": %b, %s, \"hex\": \"%s\"}\n"
              .formatted(++frame, fromServer, where, each.bytes().toHex()));
    }
    return text.toString();
  }
}
