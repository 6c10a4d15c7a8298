package dsotool.cli.options;

import dsotool.cli.io.CommandFailure;
import dsotool.ids.pc.IdTables;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.pc.message.BuildChoice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which build of the PC client is meant. */
public final class BuildOptions {
  @Option(
      names = "--build",
      paramLabel = "NAME",
      description =
          "rel261, rel261-203 or rel261-219. Default: by the client's hello, else rel261.")
  @Nullable String name;

  @Option(
      names = "--commands",
      paramLabel = "FILE",
      description = "Command ids to lay over the build's: the JSON of 'ids', or a name-to-id map.")
  @Nullable Path commands;

  @Option(
      names = "--layouts",
      paramLabel = "FILE",
      description = "Command layouts to lay over the build's; see 'layouts show'. May be repeated.")
  List<Path> layouts = new ArrayList<>();

  @Option(
      names = "--quirk",
      paramLabel = "NAME=on|off",
      split = ",",
      description =
          "Switch a point that no recording settles; all are on: emblem, marker,"
              + " motion-unblock-first, skill-book, quick-slots.")
  List<String> quirks = new ArrayList<>();

  /** The build that was named, if one was. It lacks the {@link #adjustment}. */
  public Optional<ClientBuild> named() {
    return Optional.ofNullable(name)
        .map(
            wanted ->
                ClientBuild.named(wanted)
                    .orElseThrow(
                        () ->
                            CommandFailure.badInput(
                                "there is no build "
                                    + wanted
                                    + ". The builds are rel261, rel261-203 and rel261-219;"
                                    + " --commands adapts any of them.")));
  }

  /** Lays the user's ids, quirks and layouts over a build. A mistake in them is found here. */
  public UnaryOperator<ClientBuild> adjustment() {
    return adjustment(named().map(List::of).orElse(ClientBuild.ALL));
  }

  private UnaryOperator<ClientBuild> adjustment(List<ClientBuild> possible) {
    List<CommandId> overlay = commands == null ? List.of() : IdTables.read(commands);
    Map<Quirk, Boolean> switches = new EnumMap<>(Quirk.class);
    quirks.forEach(setting -> parseQuirk(setting, switches));
    List<LayoutFile> files = layouts.stream().map(LayoutFiles::read).toList();
    UnaryOperator<ClientBuild> adjustment =
        build -> {
          ClientBuild adjusted = overlay.isEmpty() ? build : build.withCommands(overlay);
          for (Map.Entry<Quirk, Boolean> each : switches.entrySet()) {
            adjusted = adjusted.with(each.getKey(), each.getValue());
          }
          return files.isEmpty() ? adjusted : adjusted.withLayouts(files);
        };
    if (!files.isEmpty()) {
      LayoutFiles.checkIds(files, possible.stream().map(adjustment).toList());
    }
    return adjustment;
  }

  /** The named build, or else each in turn, adjusted. */
  public List<ClientBuild> candidates() {
    return named().map(List::of).orElse(ClientBuild.ALL).stream().map(adjustment()).toList();
  }

  /** The build of a client that says this version, or with none the usual one; adjusted. */
  public ClientBuild build(@Nullable String version) {
    return build(version, Optional::empty);
  }

  /** The same, but unless a build is named, the one of the user's own client is asked for. */
  public ClientBuild build(@Nullable String version, Supplier<Optional<ClientBuild>> own) {
    BuildChoice choice = choice(own);
    return version == null
        ? choice.usual().build()
        : choice.forVersion(version).build().withVersion(version);
  }

  public BuildChoice choice() {
    return choice(Optional::empty);
  }

  /** The same, but unless a build is named, the one of the user's own client is asked for. */
  public BuildChoice choice(Supplier<Optional<ClientBuild>> own) {
    Optional<ClientBuild> fixed = named().or(own);
    return new BuildChoice(
        fixed.orElse(null), adjustment(fixed.map(List::of).orElse(ClientBuild.ALL)));
  }

  private static void parseQuirk(String setting, Map<Quirk, Boolean> switches) {
    String[] parts = setting.toLowerCase(Locale.ROOT).split("=", 2);
    String quirkName = parts[0].strip().replace('_', '-');
    List<String> names = Arrays.stream(Quirk.values()).map(Quirk::flagName).toList();
    if (!names.contains(quirkName)) {
      throw CommandFailure.badInput(
          "there is no quirk " + parts[0] + ". The quirks are " + String.join(", ", names) + ".");
    }
    switches.put(
        Quirk.valueOf(quirkName.toUpperCase(Locale.ROOT).replace('-', '_')),
        switch (parts.length == 2 ? parts[1].strip() : "") {
          case "on", "true" -> true;
          case "off", "false" -> false;
          default -> throw CommandFailure.badInput("--quirk " + setting + " needs =on or =off.");
        });
  }
}
