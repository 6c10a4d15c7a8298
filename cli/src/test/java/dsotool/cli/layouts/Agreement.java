package dsotool.cli.layouts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.cli.layouts.Tshark.Item;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Holds tshark's trees to what {@code decode} says of the same capture, value by value. */
final class Agreement {
  /** What frames a command in decode's view, and is no field of it. */
  private static final Set<String> ENVELOPE = Set.of("commandId", "command", "terminator");

  private static final Pattern OWN_FIELDS =
      Pattern.compile("dso\\.(command|command_id|actor|expert\\.(damaged|undecoded))|_ws\\..*|");
  private static final Pattern TYPE_SUFFIX = Pattern.compile("(_(bit|[uif]\\d+|str|blob))?");

  private record Leaf(String path, JsonNode value) {}

  private Agreement() {}

  static List<JsonNode> decode(Path capture, Object... flags) throws IOException {
    Run run =
        Run.of(
            Stream.concat(
                    Stream.of("decode", capture, "--json", "--show-secrets"), Stream.of(flags))
                .toArray());
    return Recordings.lines(run);
  }

  /** The packets must have been read with their secrets shown. Returns the commands' names. */
  static List<String> assertSameCommands(List<Item> packets, List<JsonNode> decoded) {
    List<List<Item>> unmatched = new ArrayList<>();
    for (Item packet : packets) {
      unmatched.add(new ArrayList<>(packet.walk().filter(Agreement::isCommand).toList()));
    }
    List<String> names = new ArrayList<>();
    for (JsonNode part : decoded) {
      if (part.path("fields").has("commandId")) {
        String name = part.path("name").asText();
        List<Leaf> expected = leavesOf(part);
        // Decode follows the ordering indexes, and the tree follows the frames.
        List<Item> inPacket = unmatched.get(part.path("frame").asInt() - 1);
        int match =
            IntStream.range(0, inPacket.size())
                .filter(i -> inPacket.get(i).values("dso.command").equals(List.of(name)))
                .filter(i -> agree(expected, leavesOf(inPacket.get(i)), true))
                .findFirst()
                .orElseThrow(() -> mismatch(part, inPacket));
        inPacket.remove(match);
        names.add(name);
      }
    }
    assertThat(unmatched.stream().flatMap(List::stream))
        .as("commands that only tshark shows")
        .isEmpty();
    return names;
  }

  /** The same for the handshake, pings, hellos, clocks and map loads. Returns their names. */
  static List<String> assertSameMessages(List<Item> packets, List<JsonNode> decoded) {
    List<String> names = new ArrayList<>();
    for (JsonNode part : decoded) {
      JsonNode fields = part.path("fields");
      if (!fields.has("commandId")) {
        String name = part.path("name").asText();
        String pattern = "dso\\.(raknet\\.|chat)?" + name.toLowerCase(Locale.ROOT);
        List<Leaf> expected = leavesOf(part);
        List<Item> shown =
            packets
                .get(part.path("frame").asInt() - 1)
                .walk()
                .filter(item -> item.name().matches(pattern))
                .toList();
        if (name.equals("OpenRequest1")) {
          // Decode adds the padding up to an MTU, which is not on the wire.
          expected = expected.subList(0, 2);
          assertThat(shown.get(0).values("dso.raknet.openrequest1.padding").get(0) + " bytes")
              .isEqualTo(fields.path("padding").asText());
          assertThat(agree(expected, leavesOf(shown.get(0)).subList(0, 2), false)).isTrue();
        } else if (!anyAgrees(expected, shown)) {
          throw mismatch(part, shown);
        }
        names.add(name);
      }
    }
    return names;
  }

  private static boolean anyAgrees(List<Leaf> expected, List<Item> shown) {
    return shown.stream().anyMatch(item -> agree(expected, leavesOf(item), false));
  }

  private static AssertionError mismatch(JsonNode part, List<Item> shown) {
    List<List<String>> values =
        shown.stream()
            .map(
                item ->
                    leavesOf(item).stream().map(leaf -> leaf.name() + "=" + leaf.value()).toList())
            .toList();
    return new AssertionError("decode has " + part + "\nand tshark has " + values);
  }

  private static boolean isCommand(Item item) {
    return !item.children().isEmpty() && item.children().get(0).name().equals("dso.command");
  }

  private static List<Leaf> leavesOf(JsonNode part) {
    List<Leaf> leaves = new ArrayList<>();
    JsonNode fields = part.path("fields");
    // A message's id and name come first, and a command may have fields of the same names.
    List<String> names = new ArrayList<>();
    fields.fieldNames().forEachRemaining(names::add);
    for (String name :
        names.subList(fields.has("commandId") ? names.indexOf("commandId") : 2, names.size())) {
      if (name.equals("undecoded")) {
        collect("dso.undecoded", fields.path(name), leaves);
      } else if (!ENVELOPE.contains(name) && !name.equals("surplus")) {
        collect(path(path("dso", part.path("name").asText()), name), fields.path(name), leaves);
      }
    }
    return leaves;
  }

  private static String path(String parent, String name) {
    return parent + "." + name.replaceAll("\\W", "_").toLowerCase(Locale.ROOT);
  }

  private static void collect(String path, JsonNode value, List<Leaf> leaves) {
    if (value.isObject()) {
      value
          .fieldNames()
          .forEachRemaining(name -> collect(path(path, name), value.path(name), leaves));
    } else if (value.isArray()) {
      value.forEach(element -> collect(path, element, leaves));
    } else {
      leaves.add(new Leaf(path, value));
    }
  }

  /** A value's label is its name, a colon and the value; a record's is its name alone. */
  private static List<Item> leavesOf(Item command) {
    return command
        .walk()
        .skip(1)
        .filter(item -> !OWN_FIELDS.matcher(item.name()).matches() && item.label().contains(": "))
        .toList();
  }

  private static boolean agree(List<Leaf> expected, List<Item> shown, boolean byName) {
    return expected.size() == shown.size()
        && IntStream.range(0, shown.size())
            .allMatch(
                i ->
                    (!byName || hasName(shown.get(i), expected.get(i).path()))
                        && hasValue(shown.get(i).value(), expected.get(i).value()));
  }

  private static boolean hasName(Item shown, String path) {
    return shown.name().startsWith(path)
        && TYPE_SUFFIX.matcher(shown.name().substring(path.length())).matches();
  }

  private static boolean hasValue(String shown, JsonNode expected) {
    if (expected.isBoolean()) {
      return Set.of(expected.asBoolean() ? "1" : "0", expected.asBoolean() ? "True" : "False")
          .contains(shown);
    }
    if (expected.isFloatingPointNumber()) {
      // tshark prints six digits of a float.
      return Math.abs(Double.parseDouble(shown) - expected.asDouble())
          <= 6e-6 * Math.abs(expected.asDouble());
    }
    return shown.equals(expected.asText())
        || (shown.matches("\\p{XDigit}{2}(:\\p{XDigit}{2})++")
            && shown.replace(":", "").equals(expected.asText()));
  }
}
