package dsotool.protocol.pc.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.pc.layout.Layouts;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the builds that {@code builds.properties} lists. */
final class BuiltInBuilds {
  private static final Properties LISTED = listed();
  private static final Map<String, List<ClientBuild.Revisions>> REVISIONS =
      words("builds").stream()
          .collect(Collectors.toMap(build -> build, BuiltInBuilds::readRevisions));

  private BuiltInBuilds() {}

  /** The oldest first. */
  static List<ClientBuild> load() {
    List<ClientBuild> builds = new ArrayList<>();
    CommandTable ids = CommandTable.EMPTY;
    Layouts layouts = Layouts.NONE;
    for (String name : words("builds")) {
      for (String file : words(name + ".ids")) {
        ids = ids.overlaidWith(idsIn(file));
      }
      layouts =
          layouts.with(
              words(name + ".layouts").stream()
                  .map(file -> LayoutFile.builtIn(file, text(file)))
                  .toList());
      builds.add(
          new ClientBuild(
              name,
              words(name + ".version").get(0),
              ids,
              layouts,
              Set.copyOf(words(name + ".unsent")),
              Set.of(Quirk.values())));
    }
    return List.copyOf(builds);
  }

  static List<ClientBuild.Revisions> revisionsOf(String build) {
    return REVISIONS.getOrDefault(build, List.of());
  }

  private static List<ClientBuild.Revisions> readRevisions(String build) {
    return words(build + ".revisions").stream()
        .map(range -> range.split("-", -1))
        .map(
            ends ->
                new ClientBuild.Revisions(
                    Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1])))
        .toList();
  }

  private static List<CommandId> idsIn(String file) {
    return text(file)
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split(" ", -1))
        .map(words -> new CommandId(words[1], Integer.parseInt(words[0]), words.length == 2))
        .toList();
  }

  private static List<String> words(String key) {
    String value = LISTED.getProperty(key);
    return value == null ? List.of() : List.of(value.split(" +", -1));
  }

  private static Properties listed() {
    Properties listed = new Properties();
    try {
      listed.load(new StringReader(text("builds.properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return listed;
  }

  private static String text(String resource) {
    try (InputStream in =
        requireNonNull(BuiltInBuilds.class.getResourceAsStream(resource), resource)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
