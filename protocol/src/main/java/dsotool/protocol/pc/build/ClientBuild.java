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

  public static final ClientBuild REL261_203 =
      new ClientBuild(
          "rel261-203",
          "release261_203",
          CommandTable.bundled("rel261.ids", "rel261-203.ids"),
          false,
          Set.of(Quirk.values()));

  public static final ClientBuild REL261_219 =
      new ClientBuild(
          "rel261-219", "release261_219", REL261_203.commands, true, Set.of(Quirk.values()));

  /** The oldest first. */
  public static final List<ClientBuild> ALL = List.of(REL261, REL261_203, REL261_219);

  /** The publisher serves only its current client, so an unknown version is most likely newer. */
  public static final ClientBuild NEWEST = REL261_219;

  private static final Pattern RELEASE_261 = Pattern.compile("release261_(\\d{1,9})(?!\\d).*");

  /** The build that a hello's version text is known to stand for. */
  public static Optional<ClientBuild> forVersion(String version) {
    Matcher release = RELEASE_261.matcher(version);
    if (!release.matches()) {
      return Optional.empty();
    }
    // Revisions do not rise with time: 1024 came between 203 and 219.
    int revision = Integer.parseInt(release.group(1));
    if (revision < 192) {
      return Optional.of(REL261);
    }
    if (revision < 219 || revision == 1024) {
      return Optional.of(REL261_203);
    }
    return revision <= 222 ? Optional.of(REL261_219) : Optional.empty();
  }

  public boolean has(Quirk quirk) {
    return quirks.contains(quirk);
  }

  public ClientBuild withVersion(String text) {
    return new ClientBuild(name, text, commands, hasLaterFields, quirks);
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
