package dsotool.instrument.frida;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.jna.Platform;
import dsotool.instrument.InstrumentException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Frida on one device, for one thread: commands that wait for their answer, and events. */
public final class Frida implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Frida.class);
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final Duration PATIENCE_WHEN_LEAVING = Duration.ofSeconds(10);

  /** A process on the device. */
  public record Running(int pid, String name) {}

  private final BridgeHost host;
  private final boolean local;
  private final Deque<Event> early = new ArrayDeque<>();
  private final List<OutputKeeper> keepers = new ArrayList<>();

  /** The processes that wait for {@link #resume}. */
  private final Set<Integer> suspended = new HashSet<>();

  private int commands;
  private int sessions;

  private Frida(BridgeHost host, boolean local) {
    this.host = host;
    this.local = local;
  }

  /**
   * Starts the bridge.
   *
   * @param remote the HOST[:PORT] of a frida-server, or null for this machine
   * @param notes is told if the choice of host falls back
   */
  public static Frida open(
      Python python, HostChoice choice, @Nullable String remote, Consumer<String> notes) {
    Optional<String> problem = python.fridaProblem();
    if (problem.isPresent()) {
      throw new InstrumentException(problem.get());
    }
    Frida frida = new Frida(choice.start(python, remote == null, notes), remote == null);
    try {
      frida.call("open the device", command("open").put("remote", remote));
      return frida;
    } catch (InstrumentException e) {
      frida.close();
      throw e;
    }
  }

  /** Starts Python itself and injects into it, from a process whose crash does no harm. */
  public static void tryInjecting(Python python) {
    try (Frida frida = open(python, HostChoice.PROCESS, null, note -> {})) {
      int pid = frida.spawn(List.of(python.executable(), "-c", "pass"), null);
      frida.attach(pid, false);
      frida.kill(pid);
    }
  }

  public List<Running> processes() {
    List<Running> found = new ArrayList<>();
    for (JsonNode each : call("list the processes", command("processes"))) {
      found.add(new Running(each.path("pid").asInt(), each.path("name").asText()));
    }
    return found;
  }

  /** A process's command line, program first. Empty if the system or Frida does not tell. */
  public List<String> commandLineOf(int pid) {
    List<String> words = new ArrayList<>();
    call("read the arguments of process " + pid, command("arguments").put("pid", pid))
        .forEach(word -> words.add(word.asText()));
    return words;
  }

  /** Starts a program, suspended, and returns its pid. */
  public int spawn(List<String> commandLine, @Nullable String folder) {
    ObjectNode command = command("spawn").put("cwd", folder);
    commandLine.forEach(command.putArray("argv")::add);
    int pid = call("start " + commandLine.get(0), command).asInt();
    suspended.add(pid);
    if (local && Platform.isLinux()) {
      OutputKeeper.of(pid).ifPresent(keepers::add);
    }
    return pid;
  }

  /**
   * Returns the number of a new session.
   *
   * @param holdChildren whether each child is announced and waits to be resumed
   */
  public int attach(int pid, boolean holdChildren) {
    int session = ++sessions;
    call(
        "attach to process " + pid,
        command("attach").put("session", session).put("pid", pid).put("children", holdChildren));
    return session;
  }

  public void load(int session, String script) {
    call("load the script", command("load").put("session", session).put("source", script));
  }

  /** Does not wait, and does not mind if the script has gone. */
  public void post(int session, ObjectNode message) {
    submit(command("post").put("session", session).set("message", message));
  }

  public void resume(int pid) {
    call("resume process " + pid, command("resume").put("pid", pid));
    suspended.remove(pid);
  }

  public void kill(int pid) {
    call("end process " + pid, command("kill").put("pid", pid));
    suspended.remove(pid);
  }

  /**
   * Leaves the process running.
   *
   * @param unload whether to remove the script, which waits for every hooked call to return
   */
  public void detach(int session, boolean unload) {
    call(
        "detach",
        command("detach").put("session", session).put("unload", unload),
        PATIENCE_WHEN_LEAVING);
  }

  /** The next event: message, log, child, output or detached. */
  public Optional<Event> poll(Duration timeout) {
    if (!early.isEmpty()) {
      return Optional.of(early.remove());
    }
    Optional<Event> event = host.poll(timeout);
    while (event.isPresent() && isAnswer(event.get())) {
      event = host.poll(timeout);
    }
    return event;
  }

  @Override
  public void close() {
    if (local) {
      // Frida has failed, and nothing else would ever wake them.
      suspended.forEach(pid -> ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly));
    }
    keepers.forEach(OutputKeeper::takeOver);
    try (host) {
      call("shut Frida down", command("stop"), PATIENCE_WHEN_LEAVING);
    } catch (InstrumentException e) {
      LOG.debug("{}", e.getMessage());
    }
  }

  private JsonNode call(String purpose, ObjectNode command) {
    return call(purpose, command, PATIENCE);
  }

  private JsonNode call(String purpose, ObjectNode command, Duration patience) {
    int number = submit(command);
    long deadline = System.nanoTime() + patience.toNanos();
    for (long left = patience.toNanos(); left > 0; left = deadline - System.nanoTime()) {
      Event event = host.poll(Duration.ofMillis(100)).orElse(null);
      if (event == null) {
        continue;
      }
      if (!isAnswer(event)) {
        early.add(event);
      } else if (event.number("number") == number) {
        if (event.name().equals("error")) {
          throw FridaErrors.explain(purpose, event.text("type"), event.text("text"));
        }
        return event.fields().path("value");
      }
    }
    throw FridaErrors.explain(
        purpose, "TimedOutError", "no answer in " + patience.toSeconds() + " s");
  }

  private int submit(ObjectNode command) {
    host.submit(command.put("number", ++commands).toString().getBytes(UTF_8));
    return commands;
  }

  private static boolean isAnswer(Event event) {
    return event.fields().has("number");
  }

  private static ObjectNode command(String name) {
    return JsonNodeFactory.instance.objectNode().put("command", name);
  }
}
