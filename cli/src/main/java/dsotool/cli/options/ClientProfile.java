package dsotool.cli.options;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Json;
import dsotool.files.TextFile;
import dsotool.protocol.pc.ClientArguments;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** All that points a PC client at an emulator and nowhere else. */
public record ClientProfile(
    String login, String chat, int accountId, UUID sessionId, int instanceId) {
  /** The form of a host's name or dotted address. */
  public static final String HOST = "\\w[\\w.-]*";

  private static final int VERSION = 1;
  private static final String ADDRESS = HOST + ":\\d{1,5}";
  private static final String SESSION = "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";

  /** Reads what {@link #toJson} wrote. No error quotes the file, since it holds a session id. */
  public static ClientProfile read(Path file) throws IOException {
    JsonNode json;
    try {
      json = new ObjectMapper().readTree(TextFile.read(file));
    } catch (JacksonException quotesTheFile) {
      throw refused(file, "is not JSON");
    }
    if (json.path("v").asInt() > VERSION) {
      throw CommandFailure.badInput(file + " is from a newer dso-tool. Update this one.");
    }
    return new ClientProfile(
        text(file, json, "login", ADDRESS),
        text(file, json, "chat", ADDRESS),
        number(file, json, "accountId"),
        UUID.fromString(text(file, json, "sessionId", SESSION)),
        number(file, json, "instanceId"));
  }

  /** For an open server, which takes any account id and session id. */
  public static ClientProfile anyone(String login, String chat, int instanceId) {
    return new ClientProfile(login, chat, 1, new UUID(0, 1), instanceId);
  }

  public List<String> arguments() {
    return arguments(String.valueOf(accountId), sessionId.toString());
  }

  /** With other text in place of the credentials. */
  public List<String> arguments(String account, String session) {
    return new ClientArguments(login, chat, instanceId).standalone(account, session);
  }

  /** Only the arguments that name the server and the account. */
  public List<String> overrides() {
    return new ClientArguments(login, chat, instanceId)
        .overrides(String.valueOf(accountId), sessionId.toString());
  }

  /** As {@code account show --profile} writes it. */
  public Map<String, @Nullable Object> toJson() {
    return Json.object(
        "v",
        VERSION,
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

  private static String text(Path file, JsonNode json, String key, String shape) {
    String value = json.path(key).asText();
    if (!value.matches(shape)) {
      throw refused(file, "has no valid " + key);
    }
    return value;
  }

  private static int number(Path file, JsonNode json, String key) {
    if (!json.path(key).isInt()) {
      throw refused(file, "has no valid " + key);
    }
    return json.path(key).intValue();
  }

  private static CommandFailure refused(Path file, String fault) {
    return CommandFailure.badInput(
        file + " " + fault + ". Write it with: dso-tool account show NAME --profile FILE");
  }
}
