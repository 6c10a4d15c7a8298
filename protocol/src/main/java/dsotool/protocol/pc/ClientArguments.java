package dsotool.protocol.pc;

import java.util.List;
import java.util.stream.Stream;

/**
 * The command line that points the PC client at a server.
 *
 * @param login {@code host:port}
 * @param chat {@code host:port}; without it the client takes its session id to the real chat host
 */
public record ClientArguments(String login, String chat, int instanceId) {
  /** What the client needs in order to start without its publisher's launcher. */
  private static final List<String> STANDALONE =
      List.of("-w 1024 -h 768 -language en -serverlanguage en -useDeltaDNA -standalone".split(" "));

  /** A whole command line. The credentials are text, so that a placeholder can stand for them. */
  public List<String> standalone(String accountId, String sessionId) {
    return Stream.concat(overrides(accountId, sessionId).stream(), STANDALONE.stream()).toList();
  }

  /** The arguments to replace in a command line of the publisher's. */
  public List<String> overrides(String accountId, String sessionId) {
    int colon = chat.lastIndexOf(':');
    return List.of(
        "-ip",
        login,
        "-bica",
        chat.substring(0, colon),
        "-bicp",
        chat.substring(colon + 1),
        "-accid",
        accountId,
        "-sid",
        sessionId,
        "-instanceid",
        String.valueOf(instanceId),
        "-uid",
        accountId);
  }
}
