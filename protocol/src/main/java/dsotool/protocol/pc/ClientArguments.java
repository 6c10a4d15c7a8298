package dsotool.protocol.pc;

import java.util.List;

/**
 * The command line that points the PC client at a server.
 *
 * @param login {@code host:port}
 * @param chat {@code host:port}; without it the client takes its session id to the real chat host
 */
public record ClientArguments(String login, String chat, int instanceId) {
  /** The credentials are text, so that a placeholder can stand for them. */
  public List<String> with(String accountId, String sessionId) {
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
        String.valueOf(instanceId));
  }
}
