package dsotool.cli.client;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.StopSignal;
import dsotool.db.copy.ClientCopy;
import dsotool.files.OutputFile;
import dsotool.ids.pc.ClientFolder;
import dsotool.instrument.launch.Programs;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Starts the PC client of an imported copy, through Wine where that is needed. */
final class ClientLauncher {
  private final List<String> wine;

  /** Fails at once on a system that could not start any client. */
  ClientLauncher() {
    wine = File.separatorChar == '\\' ? List.of() : List.of(findWine());
  }

  /** Returns the client's exit status, or nothing if we were asked to stop first. */
  OptionalInt run(ClientCopy copy, List<String> arguments, Path log, StopSignal stop)
      throws IOException {
    List<String> words = new ArrayList<>(wine);
    words.add(programOf(copy).toString());
    words.addAll(arguments);
    // The client prints its own command line, with the session id.
    Files.deleteIfExists(log);
    OutputFile.append(log, new byte[0]);
    Process client =
        new ProcessBuilder(words)
            .directory(copy.programFolder().toFile())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(log.toFile()))
            .start();
    client.getOutputStream().close();
    stop.awaitOr(client.onExit());
    if (stop.isRaised()) {
      client.destroy();
      return OptionalInt.empty();
    }
    return OptionalInt.of(client.exitValue());
  }

  static Path programOf(ClientCopy copy) {
    return ClientFolder.executableIn(copy.programFolder())
        .orElseThrow(
            () ->
                CommandFailure.badInput(
                    copy.folder()
                        + " has no dro_client64.exe. Import a cache that has it: dso-tool client"
                        + " import DIR"));
  }

  private static String findWine() {
    return Stream.of("wine", "wine64")
        .flatMap(name -> Programs.existing(name).stream())
        .findFirst()
        .orElseThrow(
            () ->
                CommandFailure.badInput(
                    "the client is a Windows program, and there is no wine on PATH. Install Wine,"
                        + " or run 'dso-tool serve' here and play from a Windows machine."))
        .toString();
  }
}
