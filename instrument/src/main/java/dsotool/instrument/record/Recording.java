package dsotool.instrument.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dsotool.instrument.InstrumentException;
import dsotool.instrument.frida.Event;
import dsotool.instrument.frida.Frida;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One run: injects the script into a client and its children, and relays until they end. */
public final class Recording {
  private static final Logger LOG = LoggerFactory.getLogger(Recording.class);
  private static final Duration TICK = Duration.ofMillis(50);

  /** A process's last words can come just after the news of its end. */
  private static final Duration AFTERMATH = Duration.ofMillis(200);

  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** What to record, and where to. */
  public record Plan(Target target, AgentScript script, boolean followChildren, Path file) {}

  private final Frida frida;
  private final Plan plan;
  private final String source;
  private final CaptureFiles files;
  private final RecordingListener watcher;
  private final AgentStatus findings = new AgentStatus();
  private final Map<Integer, Integer> pidOfSession = new LinkedHashMap<>();
  private final Set<Integer> attached = new HashSet<>();
  private final Set<Integer> unflushed = new HashSet<>();
  private final Map<Integer, OutputLines> outputs = new HashMap<>();
  private long lingerUntil = System.nanoTime();
  private boolean leaving;

  private Recording(Frida frida, Plan plan, CaptureFiles files, RecordingListener watcher) {
    this.frida = frida;
    this.plan = plan;
    this.source = plan.script().source();
    this.files = files;
    this.watcher = watcher;
    Optional.ofNullable(plan.script().trace()).ifPresent(findings::expect);
  }

  /** Returns when every process has ended, or the watcher wants to stop. */
  public static RecordingSummary run(Frida frida, Plan plan, RecordingListener watcher)
      throws IOException {
    try (CaptureFiles files = new CaptureFiles(plan.file(), !plan.script().hooks().isEmpty())) {
      return new Recording(frida, plan, files, watcher).run();
    }
  }

  private RecordingSummary run() throws IOException {
    int pid = start();
    List<Integer> stillRunning;
    try {
      watcher.started(pid);
      relay();
      collectTheRest();
    } finally {
      stillRunning = detach();
    }
    outputs.values().forEach(OutputLines::flush);
    unflushed.forEach(session -> findings.cutShort(pidOf(session)));
    return findings.summary(pid, files.counts(), stillRunning, plan.script().hooks());
  }

  private int start() throws IOException {
    if (plan.target() instanceof Target.Attach running) {
      int pid = running.pid(frida);
      injectFirst(pid);
      return pid;
    }
    Target.Spawn program = (Target.Spawn) plan.target();
    int pid = frida.spawn(program.commandLine(), program.folder());
    try {
      injectFirst(pid);
      frida.resume(pid);
      return pid;
    } catch (IOException | RuntimeException e) {
      // Or it would stay suspended for ever.
      attempt(() -> frida.kill(pid));
      throw e;
    }
  }

  /** A fault this early spoils the whole recording, so it is better not to begin. */
  private void injectFirst(int pid) throws IOException {
    inject(pid);
    while (!findings.isScriptReady() && findings.faults().isEmpty() && handleNext(PATIENCE)) {
      // The script reports each hook as it goes in.
    }
    if (!findings.faults().isEmpty()) {
      detach();
      throw new InstrumentException(findings.faults().get(0));
    }
  }

  private void inject(int pid) {
    int session = frida.attach(pid, plan.followChildren());
    pidOfSession.put(session, pid);
    attached.add(session);
    frida.load(session, source);
    unflushed.add(session);
  }

  private void relay() throws IOException {
    while (!watcher.wantsToStop() && (!attached.isEmpty() || isBefore(lingerUntil))) {
      handleNext(TICK);
      watcher.progress(files.counts());
    }
  }

  /** Has each script unhook itself and flush. The wait starts again with every batch. */
  private void collectTheRest() throws IOException {
    leaving = true;
    attached.forEach(session -> frida.post(session, message("stop")));
    long deadline = after(PATIENCE);
    while (!Collections.disjoint(attached, unflushed) && isBefore(deadline)) {
      Counts before = files.counts();
      handleNext(TICK);
      deadline = before.equals(files.counts()) ? deadline : after(PATIENCE);
    }
  }

  /** Returns the pids that are left running. */
  private List<Integer> detach() {
    // A script that has unhooked itself stays behind, since a receive may block for ever.
    attached.forEach(session -> attempt(() -> frida.detach(session, /* unload= */ !leaving)));
    return attached.stream().map(this::pidOf).distinct().sorted().toList();
  }

  private boolean handleNext(Duration timeout) throws IOException {
    Optional<Event> event = frida.poll(timeout);
    if (event.isPresent()) {
      handle(event.get());
    }
    return event.isPresent();
  }

  private void handle(Event event) throws IOException {
    switch (event.name()) {
      case "message" -> onMessage(event.number("session"), event);
      case "child" -> onChild(event.number("pid"));
      case "detached" -> onDetached(event.number("session"), event.text("reason"));
      case "output" ->
          outputs
              .computeIfAbsent(event.number("fd"), fd -> new OutputLines(watcher::clientOutput))
              .add(event.data());
      default -> LOG.debug("Frida: {}", event.fields());
    }
  }

  private void onMessage(int session, Event event) throws IOException {
    JsonNode message = event.fields().path("message");
    JsonNode news = message.path("payload");
    switch (news.path("kind").asText()) {
      case "batch" -> {
        // A script that finished for an exec carries on if its process does.
        unflushed.add(session);
        files.write(pidOf(session), news.path("records"), event.data(), watcher::payload);
        findings.addLosses(news.path("losses"));
        frida.post(session, message("written").set("weight", news.get("weight")));
      }
      case "finished" -> {
        unflushed.remove(session);
        if (news.path("wantsFarewell").asBoolean()) {
          frida.post(session, message("farewell"));
        }
      }
      default -> findings.note(message);
    }
  }

  /** Frida holds each child until it is resumed, so that happens whatever else fails. */
  private void onChild(int pid) {
    try {
      if (!leaving) {
        inject(pid);
      }
    } catch (InstrumentException e) {
      findings.fault("a child of the client is not recorded: " + e.getMessage());
    }
    attempt(() -> frida.resume(pid));
  }

  private void onDetached(int session, String reason) {
    LOG.debug("process {}: {}", pidOf(session), reason);
    attached.remove(session);
    // After an exec the new program is announced as a child, either before this or later.
    boolean successorIsDue =
        reason.equals("process-replaced")
            && plan.followChildren()
            && pidOfSession.entrySet().stream()
                .noneMatch(other -> other.getKey() > session && other.getValue() == pidOf(session));
    lingerUntil = after(successorIsDue ? PATIENCE : AFTERMATH);
  }

  private int pidOf(int session) {
    return pidOfSession.getOrDefault(session, 0);
  }

  private static ObjectNode message(String type) {
    return JsonNodeFactory.instance.objectNode().put("type", type);
  }

  private static long after(Duration wait) {
    return System.nanoTime() + wait.toNanos();
  }

  private static boolean isBefore(long deadline) {
    return System.nanoTime() - deadline < 0;
  }

  private static void attempt(Runnable step) {
    try {
      step.run();
    } catch (InstrumentException e) {
      LOG.debug("{}", e.getMessage());
    }
  }
}
