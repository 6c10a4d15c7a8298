package dsotool.protocol.pc.build;

import dsotool.protocol.Side;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.pc.layout.Layouts;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * All that the wire format owes to one build of the client.
 *
 * @param version what such a client says in its hello
 * @param unsent the commands that the server leaves out for it
 */
public record ClientBuild(
    String name,
    String version,
    CommandTable commands,
    Layouts layouts,
    Set<String> unsent,
    Set<Quirk> quirks) {
  /** The oldest first. */
  public static final List<ClientBuild> ALL = BuiltInBuilds.load();

  public static final ClientBuild REL261 = ALL.get(0);

  /** The publisher serves only its current client, so an unknown version is most likely newer. */
  public static final ClientBuild NEWEST = ALL.get(ALL.size() - 1);

  private static final Pattern RELEASE_261 = Pattern.compile("release261_(\\d{1,9})(?!\\d).*");

  /** The numbers after {@code release261_}, both ends included. */
  public record Revisions(int first, int last) {}

  public static Optional<ClientBuild> named(String name) {
    return ALL.stream().filter(build -> build.name.equalsIgnoreCase(name)).findFirst();
  }

  /** The build that a hello's version text is known to stand for. */
  public static Optional<ClientBuild> forVersion(String version) {
    Matcher release = RELEASE_261.matcher(version);
    if (!release.matches()) {
      return Optional.empty();
    }
    int revision = Integer.parseInt(release.group(1));
    return ALL.stream()
        .filter(
            build ->
                build.revisions().stream()
                    .anyMatch(range -> range.first <= revision && revision <= range.last))
        .findFirst();
  }

  public List<Revisions> revisions() {
    return BuiltInBuilds.revisionsOf(name);
  }

  public boolean has(Quirk quirk) {
    return quirks.contains(quirk);
  }

  /** The id of a command that has a layout; empty if neither it nor the table gives one. */
  public Optional<CommandId> idOf(CommandDefinition command) {
    return commands.named(command.name() + "Command").or(() -> commands.named(command.name()));
  }

  /** One of the layouts, ready to read and write what this side sends. */
  public CommandForm formOf(CommandDefinition command, Side from) {
    boolean hasActor =
        !command.heading().noActor() && idOf(command).map(CommandId::hasActor).orElse(true);
    return layouts.form(command.name(), from, hasActor, switches());
  }

  public ClientBuild withVersion(String text) {
    return new ClientBuild(name, text, commands, layouts, unsent, quirks);
  }

  public ClientBuild withCommands(List<CommandId> overlay) {
    return new ClientBuild(name, version, commands.overlaidWith(overlay), layouts, unsent, quirks);
  }

  /**
   * This build with a user's layouts over its own, and with the ids that they state.
   *
   * @throws dsotool.protocol.pc.layout.LayoutException at the first mistake in them
   */
  public ClientBuild withLayouts(List<LayoutFile> files) {
    Layouts all = layouts.with(files);
    all.check(switches());
    CommandTable ids = commands;
    Set<String> stillUnsent = new HashSet<>(unsent);
    for (LayoutFile file : files) {
      for (CommandDefinition command : file.commands()) {
        stillUnsent.remove(command.name());
        Integer id = command.heading().id();
        if (id != null) {
          ids = ids.overlaidWith(List.of(new CommandId(classNameOf(command), id, null)));
        }
      }
    }
    return new ClientBuild(name, version, ids, all, stillUnsent, quirks);
  }

  public ClientBuild with(Quirk quirk, boolean on) {
    Set<Quirk> changed =
        Arrays.stream(Quirk.values())
            .filter(each -> each == quirk ? on : has(each))
            .collect(Collectors.toUnmodifiableSet());
    return new ClientBuild(name, version, commands, layouts, unsent, changed);
  }

  private String classNameOf(CommandDefinition command) {
    String unlisted = command.name().startsWith("0x") ? command.name() : command.name() + "Command";
    return idOf(command).map(CommandId::name).orElse(unlisted);
  }

  private Map<String, Boolean> switches() {
    return Arrays.stream(Quirk.values()).collect(Collectors.toMap(Quirk::flagName, this::has));
  }
}
