package dsotool.captures.view;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which messages to show. An empty set lets everything through.
 *
 * @param connections numbers and tier names
 * @param commands names, in any case, with or without "Command" at the end
 */
public record Filter(
    Set<String> connections,
    @Nullable Side from,
    Set<String> commands,
    Set<Long> actors,
    Set<FrameRange> frames,
    long sinceMillis,
    long untilMillis,
    boolean gameOnly) {
  public static final Filter ALL =
      new Filter(
          Set.of(), null, Set.of(), Set.of(), Set.of(), Long.MIN_VALUE, Long.MAX_VALUE, false);

  public Filter {
    connections = plain(connections);
    commands = plain(commands);
  }

  /** Names as {@link #plain(String)} spells them. */
  public static Set<String> plain(Collection<String> names) {
    return names.stream().map(Filter::plain).collect(Collectors.toUnmodifiableSet());
  }

  /** One spelling for all the ways to type a command or a connection. */
  public static String plain(String name) {
    String lower = name.strip().toLowerCase(Locale.ROOT);
    int end = lower.endsWith("command") ? lower.length() - "command".length() : lower.length();
    return lower.substring(lower.startsWith("#") ? 1 : 0, end);
  }

  public boolean needsTimes() {
    return sinceMillis != Long.MIN_VALUE || untilMillis != Long.MAX_VALUE;
  }

  public boolean admits(Captured message, long millis) {
    Conversation conversation = message.conversation();
    return (from == null || from == message.from())
        && (!gameOnly || message.layer() == Layer.GAME)
        && (frames.isEmpty() || frames.stream().anyMatch(range -> range.contains(message.frame())))
        && millis >= sinceMillis
        && millis <= untilMillis
        && (connections.isEmpty()
            || connections.contains(message.tier())
            || connections.contains(String.valueOf(conversation.number())));
  }

  public boolean admits(Part part) {
    return (commands.isEmpty() || commands.contains(plain(part.name())))
        && (actors.isEmpty() || actors.stream().anyMatch(part::mentions));
  }
}
