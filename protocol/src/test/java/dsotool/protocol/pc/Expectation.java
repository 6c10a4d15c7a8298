package dsotool.protocol.pc;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.protocol.wire.Field;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compares the field view with a vector's {@code expect}, whose names and nesting are the vectors'
 * own.
 */
final class Expectation {
  /** The vectors' names, in camel case, and ours for the same field. */
  private static final Map<String, List<String>> OUR_NAMES =
      Map.ofEntries(
          Map.entry("message", List.of("id")),
          Map.entry("sequence", List.of("number")),
          Map.entry("clockMs", List.of("clockMillis")),
          Map.entry("address", List.of("target")),
          Map.entry("toCharacterService", List.of("toCharacterSelection")),
          Map.entry("class", List.of("characterClass")),
          Map.entry("appearance", List.of("style")),
          Map.entry("unknownB", List.of("gold")),
          Map.entry("value", List.of("config", "number", "text")),
          Map.entry("flagA", List.of("cancel")),
          Map.entry("flagB", List.of("plain")),
          Map.entry("flag", List.of("moreFollows")),
          Map.entry("notify", List.of("announce")),
          Map.entry("slot", List.of("category")),
          Map.entry("progress", List.of("points")),
          Map.entry("options", List.of("a")),
          Map.entry("dialogs", List.of("b")),
          Map.entry("barters", List.of("c")),
          Map.entry("extra", List.of("d")),
          Map.entry("unblockA", List.of("motionUnblock")),
          Map.entry("unblockB", List.of("skillUnblock")));

  private Expectation() {}

  static void check(JsonNode expected, Field actual, String path) {
    if (expected.isNull()) {
      assertThat(actual.toPlain()).as(path).isEqualTo(Map.of("present", false));
    } else if (expected.isObject() && !isLettered(actual)) {
      expected.fieldNames().forEachRemaining(key -> checkMember(key, expected, actual, path));
    } else if (expected.isContainerNode()) {
      assertThat(actual.value()).as(path).isNull();
      assertThat(actual.children()).as(path).hasSize(expected.size());
      int i = 0;
      for (JsonNode item : expected) {
        check(item, actual.children().get(i), path + "[" + i++ + "]");
      }
    } else if (actual.value() instanceof Float value) {
      assertThat((double) value).as(path).isEqualTo(expected.asDouble());
    } else {
      assertThat(String.valueOf(actual.value())).as(path).isEqualTo(expected.asText());
    }
  }

  /** A record whose fields we call a, b and so on is compared in order. */
  private static boolean isLettered(Field record) {
    return record.children().stream().limit(1).anyMatch(first -> first.name().equals("a"));
  }

  private static void checkMember(String key, JsonNode owner, Field parent, String path) {
    JsonNode expected = owner.get(key);
    String at = path + "." + key;
    if (key.equals("command")) {
      assertThat(child(parent, "command").value())
          .as(at)
          .isIn(expected.asText(), expected.asText() + "Command");
    } else if (key.equals("id")
        && parent.child("commandId").isPresent()
        && parent.child("id").isEmpty()) {
      check(expected, child(parent, "commandId"), at);
    } else if (key.equals("commands") && parent.child("commands").isEmpty()) {
      // 0x84 and 0x8B hold one command, whose fields follow the message id directly.
      assertThat(expected).as(at).hasSize(1);
      check(
          expected.get(0),
          parent.withChildren(parent.children().subList(1, parent.children().size())),
          at);
    } else if (key.equals("message") && expected.isInt()) {
      check(expected, child(parent, "id"), at);
    } else if (key.equals("ranges")) {
      List<Field> ranges =
          child(parent, "ranges").children().stream()
              .map(
                  range ->
                      range.withChildren(
                          List.of(
                              child(range, "first"),
                              range.child("last").orElse(child(range, "first")))))
              .toList();
      check(expected, parent.withChildren(ranges), at);
    } else if (key.equals("flags") && parent.child("flags").isEmpty()) {
      check(
          expected,
          parent.withChildren(
              parent.children().stream()
                  .filter(field -> field.value() instanceof Boolean && !owner.has(field.name()))
                  .toList()),
          at);
    } else if (key.startsWith("split_")) {
      check(expected, child(child(parent, "split"), key.substring("split_".length())), at);
    } else if (key.equals("payload_bytes")) {
      assertThat(child(parent, "payload").width() / 8).as(at).isEqualTo(expected.asInt());
    } else if (key.equals("kind") && expected.asText().equals("offline")) {
      assertThat(parent.child("magic")).as(at).isPresent();
    } else {
      check(expected, child(parent, key), at);
    }
  }

  private static Field child(Field parent, String key) {
    String camel =
        Pattern.compile("_(.)").matcher(key).replaceAll(m -> m.group(1).toUpperCase(Locale.ROOT));
    return Stream.concat(Stream.of(camel), OUR_NAMES.getOrDefault(camel, List.of()).stream())
        .flatMap(name -> parent.child(name).stream())
        .findFirst()
        .orElseThrow(() -> new AssertionError("no field for " + key + " in " + parent.toPlain()));
  }
}
