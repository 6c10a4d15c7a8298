package dsotool.instrument.record;

import dsotool.instrument.InstrumentException;
import dsotool.instrument.frida.Frida;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The process to record. */
public sealed interface Target {
  /** A program to start. {@code commandLine} begins with its path. */
  record Spawn(List<String> commandLine, @Nullable String folder) implements Target {
    /** The arguments hold credentials. */
    @Override
    public String toString() {
      return commandLine.get(0);
    }
  }

  /** A process that is running, by pid or by name. */
  record Attach(String pidOrName) implements Target {
    public int pid(Frida frida) {
      List<Frida.Running> found = frida.processes().stream().filter(this::isMeant).toList();
      if (found.isEmpty()) {
        throw new InstrumentException(
            "no process " + pidOrName + " is running. Start it first, or use --spawn.");
      }
      if (found.size() > 1) {
        throw new InstrumentException(
            "%d processes are named %s. Give --attach one of their pids: %s."
                .formatted(
                    found.size(),
                    pidOrName,
                    found.stream()
                        .map(each -> String.valueOf(each.pid()))
                        .collect(Collectors.joining(", "))));
      }
      return found.get(0).pid();
    }

    private boolean isMeant(Frida.Running process) {
      return pidOrName.equals(String.valueOf(process.pid()))
          || plain(pidOrName).equals(plain(process.name()));
    }

    private static String plain(String name) {
      return name.toLowerCase(Locale.ROOT).replaceFirst("\\.exe$", "");
    }
  }
}
