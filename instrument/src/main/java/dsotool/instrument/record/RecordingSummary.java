package dsotool.instrument.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a recording went.
 *
 * @param stillRunning the pids that were detached from and left to run
 * @param cutShort the pids that ended without a last flush
 * @param unplacedHooks the function hooks that were never installed
 * @param trace null if none was asked for
 * @param faults what went wrong on the way, each as a line for the user
 */
public record RecordingSummary(
    int pid,
    Counts counts,
    Map<Loss, Long> losses,
    List<Integer> stillRunning,
    List<Integer> cutShort,
    boolean socketsHooked,
    List<FunctionHook> unplacedHooks,
    @Nullable TraceStatus trace,
    List<String> faults) {

  /** Whether something was recorded, and nothing is known to be missing. */
  public boolean isWhole() {
    return problems().isEmpty();
  }

  /** Each names a cause and the next step. */
  public List<String> problems() {
    List<String> lines = new ArrayList<>(faults);
    losses.forEach((loss, count) -> lines.add(loss.describe(count)));
    for (FunctionHook hook : unplacedHooks) {
      lines.add(
          "the hook %s was never installed, as no module %s was loaded. Check its file name."
              .formatted(hook.name(), hook.module()));
    }
    if (trace != null) {
      trace.problem().ifPresent(lines::add);
    }
    if (!socketsHooked) {
      lines.add(
          "no socket hook was installed: the program loaded neither Winsock nor glibc. Name the"
              + " client itself, not its launcher.");
    } else if (counts.payloads() + counts.calls() + counts.traces() == 0 && lines.isEmpty()) {
      lines.add(
          "nothing was recorded. Check the client's arguments, --cwd and --port; PCSX2 needs its"
              + " network set to Sockets.");
    }
    return lines;
  }

  /** What may be missing, where nobody can tell. */
  public List<String> doubts() {
    List<String> lines = new ArrayList<>();
    for (int ended : cutShort) {
      lines.add(
          "Process "
              + ended
              + " was killed, crashed or went out of reach, so its last moments may be missing.");
    }
    if (trace != null) {
      trace.doubt().ifPresent(lines::add);
    }
    if (counts.truncated() > 0) {
      lines.add(
          counts.truncated()
              + " datagrams did not fit the client's buffer, and are marked as truncated.");
    }
    return lines;
  }
}
