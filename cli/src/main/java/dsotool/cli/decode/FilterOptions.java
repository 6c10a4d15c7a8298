package dsotool.cli.decode;

import dsotool.captures.traffic.Captured;
import dsotool.captures.view.Filter;
import dsotool.captures.view.FrameRange;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.options.Bounds;
import dsotool.protocol.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose among a capture's messages. */
public final class FilterOptions {
  /** Every flag here. */
  public static final List<String> FLAGS =
      List.of(
          "--from",
          "--connection",
          "--command",
          "--actor",
          "--frame",
          "--since",
          "--until",
          "--game-only");

  private static final long MAX_SECONDS = 1_000_000_000;
  private static final List<String> TIERS =
      List.of("login", "character", "map", "chat", "directory", "lobby", "buddy", "pc", "ps2");

  @Option(names = "--from", paramLabel = "client|server", description = "Who sent it.")
  @Nullable Side from;

  @Option(
      names = {"--connection", "--conn"},
      paramLabel = "N|TIER",
      split = ",",
      description = "Only these connections: by number, or by tier, such as map or lobby.")
  List<String> connections = new ArrayList<>();

  @Option(
      names = "--command",
      paramLabel = "NAME",
      split = ",",
      description = "Only these commands, messages or verbs.")
  List<String> commands = new ArrayList<>();

  @Option(
      names = "--actor",
      paramLabel = "ID",
      split = ",",
      description = "Only commands that name this actor: 65557 or 0x10015.")
  List<String> actors = new ArrayList<>();

  @Option(
      names = "--frame",
      paramLabel = "N[-M]",
      split = ",",
      description = "Only these frames, such as 7 or 100-120.")
  List<String> frames = new ArrayList<>();

  @Option(names = "--since", paramLabel = "S", description = "From this second of the capture on.")
  @Nullable Double since;

  @Option(names = "--until", paramLabel = "S", description = "Up to this second of the capture.")
  @Nullable Double until;

  @Option(names = "--game-only", description = "Leave out handshakes, pings and clocks.")
  boolean gameOnly;

  public Filter filter() {
    for (String connection : Filter.plain(connections)) {
      if (!connection.matches("\\d+") && !TIERS.contains(connection)) {
        throw CommandFailure.badInput(
            "--connection takes a number or one of "
                + String.join(", ", TIERS)
                + ", not "
                + connection
                + ".");
      }
    }
    return new Filter(
        Set.copyOf(connections),
        from,
        Set.copyOf(commands),
        actors.stream().map(FilterOptions::actor).collect(Collectors.toSet()),
        frames.stream().map(FilterOptions::frames).collect(Collectors.toSet()),
        since == null ? Long.MIN_VALUE : Bounds.seconds("--since", since, MAX_SECONDS).toMillis(),
        until == null ? Long.MAX_VALUE : Bounds.seconds("--until", until, MAX_SECONDS).toMillis(),
        gameOnly);
  }

  /** Whether the filter lets a message through; {@code millis} is negative if it has no time. */
  public static boolean admits(Filter filter, Captured message, long millis) {
    if (millis < 0 && filter.needsTimes()) {
      throw CommandFailure.badInput("this capture has no times. Leave out --since and --until.");
    }
    return filter.admits(message, millis);
  }

  public static CommandFailure nothingMatches() {
    return CommandFailure.failed(
        "no message matches. 'dso-tool report' lists the connections and commands.");
  }

  private static FrameRange frames(String typed) {
    return FrameRange.parse(typed)
        .orElseThrow(
            () ->
                CommandFailure.badInput(
                    "--frame takes a number or a rising range, such as 7 or 100-120, not "
                        + typed
                        + "."));
  }

  private static long actor(String typed) {
    String id = typed.strip().toLowerCase(Locale.ROOT);
    try {
      return id.startsWith("0x") ? Long.parseLong(id.substring(2), 16) : Long.parseLong(id);
    } catch (NumberFormatException e) {
      throw CommandFailure.badInput(
          "--actor takes a number such as 65557 or 0x10015, not " + typed + ".");
    }
  }
}
