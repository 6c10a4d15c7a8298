package dsotool.cli.doctor;

import dsotool.instrument.InstrumentException;
import dsotool.instrument.frida.EmbeddingTrial;
import dsotool.instrument.frida.Frida;
import dsotool.instrument.frida.FridaCrash;
import dsotool.instrument.frida.Python;
import dsotool.instrument.frida.PythonFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks what {@code capture} needs, by trying it. */
final class RecordingChecks {
  private static final Path YAMA_SCOPE = Path.of("/proc/sys/kernel/yama/ptrace_scope");
  private static final String ONLY_CAPTURE = " Only 'capture' needs it.";

  private RecordingChecks() {}

  static List<CheckResult> run(@Nullable Path namedPython) {
    Python python;
    try {
      python = PythonFinder.find(namedPython);
    } catch (InstrumentException e) {
      return List.of(CheckResult.problem("python", e.getMessage() + ONLY_CAPTURE));
    }
    CheckResult found =
        CheckResult.ok(
            "python",
            "%s, %d-bit, %s"
                .formatted(python.version(), 8 * python.pointerSize(), python.executable()));
    Optional<String> problem = python.fridaProblem();
    if (problem.isPresent()) {
      return List.of(found, CheckResult.problem("frida", problem.get() + "." + ONLY_CAPTURE));
    }
    return List.of(
        found,
        CheckResult.ok("frida", String.valueOf(python.frida())),
        embedding(python),
        tracing(python));
  }

  /** What Linux's Yama setting means, once spawning has been tried. */
  static CheckResult tracing(int yamaScope, boolean root, @Nullable String spawnFailure) {
    String loosen = "sudo sysctl kernel.yama.ptrace_scope=0";
    if (spawnFailure != null) {
      return CheckResult.problem(
          "ptrace",
          switch (yamaScope) {
            case 3 ->
                "tracing is switched off until the next boot. Lower kernel.yama.ptrace_scope in"
                    + " /etc/sysctl.d, and reboot.";
            case 2 -> "only root may trace. Run: " + loosen;
            default -> spawnFailure + " A container needs --cap-add SYS_PTRACE.";
          });
    }
    return yamaScope > 0 && !root
        ? CheckResult.note(
            "ptrace", "--spawn works, but --attach is barred. To allow it, run: " + loosen)
        : CheckResult.ok("ptrace", "Frida started a program and attached to it");
  }

  private static CheckResult embedding(Python python) {
    try {
      EmbeddingTrial.run(python);
      return CheckResult.ok("embedding", "Python runs inside Java");
    } catch (InstrumentException e) {
      return CheckResult.note(
          "embedding",
          "this Python cannot be embedded (%s), so Frida runs in a child process, which works as well. To embed, install its shared library (libpython)."
              .formatted(e.getMessage()));
    }
  }

  private static CheckResult tracing(Python python) {
    String failure = null;
    try {
      Frida.tryInjecting(python);
    } catch (InstrumentException e) {
      failure = e.getMessage();
      // Only Linux bars tracing in the ways below.
      if (e instanceof FridaCrash || !System.getProperty("os.name").equals("Linux")) {
        return CheckResult.problem("ptrace", failure + ONLY_CAPTURE);
      }
    }
    return tracing(yamaScope(), "root".equals(System.getProperty("user.name")), failure);
  }

  private static int yamaScope() {
    try {
      return Integer.parseInt(Files.readAllLines(YAMA_SCOPE).get(0).strip());
    } catch (IOException noYama) {
      return 0;
    }
  }
}
