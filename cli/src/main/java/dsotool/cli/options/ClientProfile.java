package dsotool.cli.options;

import dsotool.cli.io.Json;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** All that points a PC client at an emulator and nowhere else. */
public record ClientProfile(
    String login, String chat, int accountId, UUID sessionId, int instanceId) {
  /** For an open server, which takes any account id and session id. */
  public static ClientProfile anyone(String login, String chat, int instanceId) {
    return new ClientProfile(login, chat, 1, new UUID(0, 1), instanceId);
  }

  /** The client's arguments. Without -bica it would take its session id to the real chat host. */
  public List<String> arguments() {
    int colon = chat.lastIndexOf(':');
    return List.of(
        "-ip",
        login,
        "-bica",
        chat.substring(0, colon),
        "-bicp",
        chat.substring(colon + 1),
        "-accid",
        String.valueOf(accountId),
        "-sid",
        sessionId.toString(),
        "-instanceid",
        String.valueOf(instanceId));
  }

  /** As {@code account show --profile} writes it. */
  public Map<String, @Nullable Object> toJson() {
    return Json.object(
        "v",
        1,
        "login",
        login,
        "chat",
        chat,
        "accountId",
        accountId,
        "sessionId",
        sessionId,
        "instanceId",
        instanceId);
  }
}
