package dsotool.protocol.ps2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.protocol.Ipv4;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Privacy;
import dsotool.testing.Vectors;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Judges the codec by frames that retail clients and other people's servers sent. */
class LobbyVectorsTest {
  private static final String FILE = "ps2-lobby.jsonl";

  @TestFactory
  Stream<DynamicTest> everyLineDecodesAsExpected() {
    assertThat(Vectors.lines(FILE)).hasSizeGreaterThan(30);
    return Vectors.lines(FILE).stream()
        .map(
            line ->
                dynamicTest(
                    line.path("name").asText(),
                    () -> {
                      if (line.has("hex")) {
                        checkFrame(Vectors.bytes(line), line.path("expect"));
                      } else {
                        checkCipher(line);
                      }
                    }));
  }

  @Test
  void theViewMarksSecretsAndPointsAtTheirBytes() {
    byte[] bytes = Vectors.bytes(FILE, "nascar-auth-masked");
    Field tags = FrameDissector.frames(Bits.of(bytes)).root().child("tags").orElseThrow();

    assertThat(namesMarked(tags, Privacy.SECRET)).containsExactly("PASS", "MASK");
    assertThat(namesMarked(tags, Privacy.PERSONAL)).containsExactly("NAME", "MID");
    Field password = tags.child("PASS").orElseThrow();
    assertThat(new String(bytes, password.offset() / 8, password.width() / 8, ISO_8859_1))
        .startsWith("$")
        .isEqualTo(password.value());
  }

  private static Stream<String> namesMarked(Field tags, Privacy privacy) {
    return tags.children().stream().filter(tag -> tag.privacy() == privacy).map(Field::name);
  }

  private static void checkFrame(byte[] bytes, JsonNode expect) {
    Frame frame = Frame.read(bytes, 0);
    Map<String, String> fields = new LinkedHashMap<>();
    expect
        .path("fields")
        .properties()
        .forEach(each -> fields.put(each.getKey(), each.getValue().asText()));

    assertThat(frame.verb()).isEqualTo(expect.path("verb").asText());
    assertThat(frame.code()).isEqualTo(expect.path("code").asText());
    assertThat(frame.length()).isEqualTo(expect.path("length").asInt());
    assertThat(frame.fields().toMap()).containsExactlyEntriesOf(fields);
    assertThat(frame.toBytes()).isEqualTo(bytes);

    TagWriter writer = new TagWriter();
    fields.forEach(writer::text);
    boolean canonical = expect.path("canonical").asBoolean();
    assertThat(Arrays.equals(writer.frame(frame.verb()).withCode(frame.code()).toBytes(), bytes))
        .isEqualTo(canonical);
    Dissection view = FrameDissector.frames(Bits.of(bytes));
    assertThat(view.complete()).isTrue();
    assertThat(view.roundTrip()).isEqualTo(canonical);

    expect
        .path("typed")
        .properties()
        .forEach(each -> checkTyped(frame.fields().text(each.getKey()), each.getValue()));
    if (expect.has("password")) {
      JsonNode password = expect.path("password");
      assertThat(cipherOf(password).decipher(frame.fields().text("PASS")))
          .contains(password.path("plain").asText());
    }
  }

  private static void checkTyped(String text, JsonNode typed) {
    String type = typed.fieldNames().next();
    Object value =
        switch (type) {
          case "number" -> TagValues.number(text);
          case "flags" -> Flags.parse(text);
          case "address" -> Ipv4.dotted(TagValues.address(text));
          case "epoch" -> TagValues.epoch(text);
          case "binary" -> HexFormat.of().formatHex(TagValues.binary(text));
          default -> throw new AssertionError(type);
        };
    assertThat(value).hasToString(typed.path(type).asText());
  }

  private static void checkCipher(JsonNode line) {
    String plain = line.path("plain").asText();
    String encoded = line.path("encoded").asText();
    assertThat(cipherOf(line).decipher(encoded)).contains(plain);
    assertThat(cipherOf(line).encipher(plain, encoded.length() - 1)).isEqualTo(encoded);
  }

  private static PasswordCipher cipherOf(JsonNode node) {
    return new PasswordCipher(HexFormat.of().parseHex(node.path("key").asText()));
  }
}
