package dsotool.instrument.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.instrument.Resources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The script that is injected, and its settings.
 *
 * @param ports the local or remote ports to record; all if empty
 * @param backlogBytes how far the disk may fall behind before records are dropped
 * @param trace null unless the commands' decoders are traced
 */
public record AgentScript(
    Set<Integer> ports, List<FunctionHook> hooks, int backlogBytes, @Nullable TracePlan trace) {
  static final int BACKLOG_BYTES = 64 << 20;

  /** Frida starts with the first. */
  private static final List<String> MODULES =
      List.of(
          "main",
          "calls",
          "ending",
          "functions",
          "glibc",
          "image",
          "outbox",
          "sockets",
          "system",
          "trace",
          "traffic",
          "winsock");

  public AgentScript(Set<Integer> ports, List<FunctionHook> hooks) {
    this(ports, hooks, BACKLOG_BYTES);
  }

  AgentScript(Set<Integer> ports, List<FunctionHook> hooks, int backlogBytes) {
    this(ports, hooks, backlogBytes, null);
  }

  public AgentScript withTrace(@Nullable TracePlan plan) {
    return new AgentScript(ports, hooks, backlogBytes, plan);
  }

  /** The modules as a Frida bundle: a table of sizes and names, then each text. */
  String source() {
    Map<String, String> texts = new LinkedHashMap<>();
    MODULES.forEach(name -> texts.put(name, Resources.beside(getClass(), "agent/" + name + ".js")));
    texts.put("settings", "export const settings = " + new ObjectMapper().valueToTree(this) + ";");
    StringBuilder bundle = new StringBuilder("📦");
    texts.forEach(
        (name, text) -> bundle.append("\n" + text.getBytes(UTF_8).length + " /" + name + ".js"));
    texts.values().forEach(text -> bundle.append("\n✄\n").append(text));
    return bundle.toString();
  }
}
