package dsotool.instrument.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.instrument.Resources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The script that is injected, and its settings.
 *
 * @param ports the local or remote ports to record; all if empty
 * @param backlogBytes how far the disk may fall behind before records are dropped
 */
public record AgentScript(Set<Integer> ports, List<FunctionHook> hooks, int backlogBytes) {
  static final int BACKLOG_BYTES = 64 << 20;

  /** Frida starts with the first. */
  private static final List<String> MODULES =
      List.of(
          "main",
          "calls",
          "functions",
          "glibc",
          "outbox",
          "sockets",
          "system",
          "traffic",
          "winsock");

  public AgentScript(Set<Integer> ports, List<FunctionHook> hooks) {
    this(ports, hooks, BACKLOG_BYTES);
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
