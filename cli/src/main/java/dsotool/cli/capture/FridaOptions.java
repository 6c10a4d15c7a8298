package dsotool.cli.capture;

import dsotool.cli.io.Output;
import dsotool.instrument.frida.Frida;
import dsotool.instrument.frida.HostChoice;
import dsotool.instrument.frida.PythonFinder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which Frida is used, and where. */
final class FridaOptions {
  @Option(
      names = "--remote",
      paramLabel = "HOST[:PORT]",
      description = "Work on the machine where this frida-server runs.")
  @Nullable String remote;

  @Option(
      names = "--python",
      paramLabel = "PATH",
      description = "A Python that has frida, or its virtual environment. Default: from PATH.")
  @Nullable Path python;

  @Option(
      names = "--frida-host",
      paramLabel = "HOW",
      description = "jna (Python inside this process), process (a child), or auto, the default.")
  HostChoice host = HostChoice.AUTO;

  Frida open(Output output) {
    return Frida.open(PythonFinder.find(python), host, remote, output::note);
  }

  boolean isLocal() {
    return remote == null;
  }
}
