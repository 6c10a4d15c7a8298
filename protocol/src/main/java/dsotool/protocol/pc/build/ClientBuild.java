package dsotool.protocol.pc.build;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * All that the wire format owes to one build of the client.
 *
 * @param version what such a client says in its hello
 * @param hasLaterFields whether it has the fields that release 261_219 added
 */
public record ClientBuild(
    String name, String version, CommandTable commands, boolean hasLaterFields, Set<Quirk> quirks) {
  public static final ClientBuild REL261 =
      new ClientBuild(
          "rel261",
          "release261_12",
          CommandTable.bundled("rel261.ids"),
          false,
          Set.of(Quirk.values()));

  public static final ClientBuild REL261_219 =
      new ClientBuild(
          "rel261-219",
          "release261_219",
          CommandTable.bundled("rel261.ids", "rel261-219.ids"),
          true,
          Set.of(Quirk.values()));

  public static final List<ClientBuild> ALL = List.of(REL261, REL261_219);

  private static final Pattern RELEASE_261 = Pattern.compile("release261_(\\d{1,9}).*");

  /** The build that a hello's version text stands for; empty if it is no release 261. */
  public static Optional<ClientBuild> forVersion(String version) {
    Matcher release = RELEASE_261.matcher(version);
    if (!release.matches()) {
      return Optional.empty();
    }
    return Optional.of(Integer.parseInt(release.group(1)) >= 219 ? REL261_219 : REL261);
  }

  public boolean has(Quirk quirk) {
    return quirks.contains(quirk);
  }

  public ClientBuild withCommands(List<CommandId> overlay) {
    return new ClientBuild(name, version, commands.overlaidWith(overlay), hasLaterFields, quirks);
  }

  public ClientBuild with(Quirk quirk, boolean on) {
    Set<Quirk> changed =
        Arrays.stream(Quirk.values())
            .filter(each -> each == quirk ? on : has(each))
            .collect(Collectors.toUnmodifiableSet());
    return new ClientBuild(name, version, commands, hasLaterFields, changed);
  }
}
