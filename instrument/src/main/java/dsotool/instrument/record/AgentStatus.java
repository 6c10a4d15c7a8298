package dsotool.instrument.record;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what the scripts say about themselves: which hooks are in, and what went wrong. */
final class AgentStatus {
  private static final int MAX_FAULTS = 20;

  private final Map<Loss, Long> losses = new EnumMap<>(Loss.class);
  private final Set<String> faults = new LinkedHashSet<>();
  private final Set<String> hooksTried = new HashSet<>();
  private final List<Integer> cutShort = new ArrayList<>();
  private @Nullable TraceStatus trace;
  private boolean socketsHooked;
  private boolean scriptReady;

  void expect(TracePlan plan) {
    trace = new TraceStatus(plan.executable(), TraceStatus.State.NOT_LOADED, 0, 0);
  }

  /** Takes a message that is not a batch. */
  void note(JsonNode message) {
    if (message.path("type").asText().equals("error")) {
      fault(
          "the script failed inside the client (%s, at %s:%d). Please report this line as a bug."
              .formatted(
                  message.path("description").asText(),
                  message.path("fileName").asText(),
                  message.path("lineNumber").asInt()));
      return;
    }
    JsonNode news = message.path("payload");
    String name = news.path("name").asText();
    switch (news.path("kind").asText()) {
      case "ready" -> scriptReady = true;
      case "sockets-hooked" -> socketsHooked = true;
      case "trace-status" -> noteTrace(news);
      case "function-hooked" -> hooksTried.add(name);
      case "function-refused" -> {
        hooksTried.add(name);
        fault(
            "the hook %s was refused: %s. An offset fits one build of a program only; find it again in this one."
                .formatted(name, news.path("reason").asText()));
      }
      default -> {}
    }
  }

  private void noteTrace(JsonNode news) {
    TraceStatus.State state = TraceStatus.State.valueOf(news.path("state").asText());
    if (trace != null && state.compareTo(trace.state()) > 0) {
      trace =
          new TraceStatus(
              trace.executable(), state, news.path("hooked").asInt(), news.path("refused").asInt());
    }
  }

  void addLosses(JsonNode byCause) {
    for (Loss loss : Loss.values()) {
      long count = byCause.path(loss.key()).asLong();
      if (count > 0) {
        losses.merge(loss, count, Long::sum);
      }
    }
  }

  void fault(String line) {
    if (faults.size() < MAX_FAULTS) {
      faults.add(line);
    }
  }

  void cutShort(int pid) {
    cutShort.add(pid);
  }

  boolean isScriptReady() {
    return scriptReady;
  }

  List<String> faults() {
    return List.copyOf(faults);
  }

  RecordingSummary summary(
      int pid, Counts counts, List<Integer> stillRunning, List<FunctionHook> hooks) {
    return new RecordingSummary(
        pid,
        counts,
        new EnumMap<>(losses),
        stillRunning,
        List.copyOf(cutShort),
        socketsHooked,
        hooks.stream().filter(hook -> !hooksTried.contains(hook.name())).toList(),
        trace,
        faults());
  }
}
