package dsotool.instrument.frida;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.instrument.Resources;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The bundled Python programs. */
enum PythonScript {
  PROBE,
  BRIDGE;

  /**
   * The source comes on stdin, which needs neither a file nor quoting. The working folder leaves
   * the module path first, or a folder there named frida would be imported.
   */
  private static final String LOADER =
      "import sys;sys.path=[p for p in sys.path if"
          + " p];exec(sys.stdin.buffer.read(int(sys.argv[1])))";

  String fileName() {
    return name().toLowerCase(Locale.ROOT) + ".py";
  }

  String source() {
    return Resources.beside(PythonScript.class, fileName());
  }

  /** Runs it in a child process, whose stdin stays open. */
  Process start(List<String> python, Redirect errors) throws IOException {
    byte[] source = source().getBytes(UTF_8);
    List<String> command = new ArrayList<>(python);
    command.addAll(List.of("-c", LOADER, String.valueOf(source.length)));
    Process process = new ProcessBuilder(command).redirectError(errors).start();
    process.getOutputStream().write(source);
    process.getOutputStream().flush();
    return process;
  }
}
