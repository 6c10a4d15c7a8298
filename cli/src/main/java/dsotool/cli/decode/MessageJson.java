package dsotool.cli.decode;

import dsotool.captures.traffic.Captured;
import dsotool.cli.io.Json;
import dsotool.protocol.Side;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys that say which message is meant. They are the same in every command's JSON. */
public final class MessageJson {
  private MessageJson() {}

  public static Map<String, @Nullable Object> of(Captured message, String name) {
    Map<String, @Nullable Object> json = Json.object("frame", message.frame());
    json.put("time", message.timeMicros() == 0 ? null : message.timeMicros());
    json.put("connection", message.conversation().number());
    json.put("game", message.conversation().game().id());
    json.put(
        "tier", message.tier().equals(message.conversation().game().id()) ? null : message.tier());
    json.put("from", message.from() == Side.CLIENT ? "client" : "server");
    json.put("index", message.index() == Captured.UNORDERED ? null : message.index());
    json.put("name", name);
    return json;
  }
}
