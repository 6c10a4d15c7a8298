package dsotool.ids.pc;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dsotool.ids.IdsException;
import dsotool.ids.InputFile;
import dsotool.protocol.pc.build.CommandId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one JSON id table, with their names as written. */
final class IdTableParser {
  static final int MAX_MEBIBYTES = 4;
  private static final int MAX_ID = 0xFFFF;
  private static final int QUOTED_LENGTH = 60;
  static final String ADVICE = "Make one with 'dso-tool ids CLIENT --json'.";
  private static final Pattern NAME = Pattern.compile("[A-Za-z_:][\\w:<>, *]{0,199}");
  private static final Pattern ID = Pattern.compile("0[xX](\\p{XDigit}{1,7})|(\\d{1,9})(?:\\.0)?");

  // Jackson tells UTF-8, UTF-16 and UTF-32 apart by itself, with or without a byte order mark.
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final InputFile file;

  IdTableParser(InputFile file) {
    this.file = file;
  }

  List<CommandId> parse() {
    JsonNode root = tree();
    if (root.path("machine").asText().equals("mips")) {
      throw file.refused("lists the ids of a PS2 game. Name a table of the PC client.");
    }
    JsonNode table = root.path("commands").isContainerNode() ? root.path("commands") : root;
    List<CommandId> rows = new ArrayList<>();
    if (table.isArray()) {
      for (JsonNode entry : table) {
        rows.add(row(entry.path(entry.hasNonNull("qualified") ? "qualified" : "name"), entry));
      }
    }
    table.properties().forEach(entry -> rows.add(row(entry.getKey(), entry.getValue())));
    if (rows.isEmpty()) {
      throw file.refused("lists no commands, so it is not an id table. " + ADVICE);
    }
    requireOneIdForEachName(rows);
    return rows;
  }

  private JsonNode tree() {
    if (file.kind() != InputFile.Kind.OTHER) {
      throw file.refused("is an executable, not an id table. " + ADVICE);
    }
    if (file.bytes().length > MAX_MEBIBYTES << 20) {
      throw file.refused(
          "is larger than " + MAX_MEBIBYTES + " MiB, so it is not an id table. " + ADVICE);
    }
    try {
      return JSON.readTree(file.bytes());
    } catch (IOException e) {
      throw new IdsException(
          "%s is not a JSON id table%s. Write it like {\"MoveCommand\": 95, \"HitCommand\": \"0x6B\"}."
              .formatted(file.name(), explain(e)),
          e);
    }
  }

  private static String explain(IOException e) {
    if (!(e instanceof JsonProcessingException json) || json.getLocation() == null) {
      return "";
    }
    JsonLocation at = json.getLocation();
    // What follows the first clause is advice for programmers.
    String cause = json.getOriginalMessage().split(": | \\(", 2)[0];
    return " (line %d, column %d: %s)".formatted(at.getLineNr(), at.getColumnNr(), shorten(cause));
  }

  private CommandId row(JsonNode name, JsonNode entry) {
    if (!name.isTextual()) {
      throw file.refused(
          "has an entry without a \"name\": " + shorten(entry.toString()) + ". " + ADVICE);
    }
    return row(name.asText(), entry);
  }

  private CommandId row(String writtenName, JsonNode entry) {
    String name = writtenName.strip();
    if (!NAME.matcher(name).matches() || ClassNames.bare(name).isEmpty()) {
      throw file.refused(
          "has \"%s\" where a class name belongs. Write entries like \"MoveCommand\": 95."
              .formatted(shorten(name)));
    }
    JsonNode id = entry.isObject() ? entry.path("id") : entry;
    return new CommandId(name, id(name, id), hasActor(name, entry));
  }

  private int id(String name, JsonNode written) {
    Matcher number = ID.matcher(written.asText().strip());
    if (number.matches()) {
      String hex = number.group(1);
      int id = hex != null ? Integer.parseInt(hex, 16) : Integer.parseInt(number.group(2));
      if (id <= MAX_ID) {
        return id;
      }
    }
    String what = written.isMissingNode() ? "no id" : "the id " + shorten(written.toString());
    throw file.refused(
        "gives %s %s. Write a number from 0 to %d, such as 95 or \"0x5F\"."
            .formatted(name, what, MAX_ID));
  }

  private @Nullable Boolean hasActor(String name, JsonNode entry) {
    for (String key : List.of("actorScoped", "actor_scoped", "hasActor")) {
      if (entry.path(key).isBoolean()) {
        return entry.path(key).booleanValue();
      }
      if (entry.hasNonNull(key)) {
        throw file.refused(
            "gives %s the %s flag %s. Write true or false, without quotes."
                .formatted(name, key, shorten(entry.path(key).toString())));
      }
    }
    return null;
  }

  private void requireOneIdForEachName(List<CommandId> rows) {
    Map<String, Integer> ids = new HashMap<>();
    for (CommandId row : rows) {
      Integer earlier = ids.putIfAbsent(row.name(), row.id());
      if (earlier != null && earlier != row.id()) {
        throw file.refused(
            "gives %s two ids, %d and %d. Remove one.".formatted(row.name(), earlier, row.id()));
      }
    }
  }

  private static String shorten(String text) {
    return text.length() <= QUOTED_LENGTH ? text : text.substring(0, QUOTED_LENGTH) + "...";
  }
}
