package dsotool.cli.capture;

import dsotool.cli.io.CommandFailure;
import dsotool.files.TextFile;
import dsotool.ids.pc.ClientFolder;
import dsotool.instrument.launch.ClientCommand;
import dsotool.instrument.launch.CommandFile;
import dsotool.instrument.launch.Programs;
import dsotool.instrument.record.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The flags that say which program is started, and how. */
final class SpawnOptions {
  @Option(
      names = "--spawn",
      arity = "0..1",
      paramLabel = "EXE",
      description = "Start this program. Default: the command file's, else the installed client.")
  @Nullable String program;

  @Option(
      names = "--cmd-file",
      paramLabel = "FILE",
      description = "Take the arguments from a saved command line; ARGS override them.")
  @Nullable Path commandFile;

  @Option(
      names = "--cwd",
      paramLabel = "DIR",
      description = "Start it in this folder. Default: the one above its dlcache, else this one.")
  @Nullable String folder;

  @Mixin EmulatorOptions emulator;

  @Parameters(paramLabel = "ARGS", description = "The program's arguments, after --.")
  List<String> arguments = new ArrayList<>();

  /** The command line in full. A program on this machine is looked for. */
  ClientCommand command(boolean local) throws IOException {
    ClientCommand saved =
        commandFile == null
            ? ClientCommand.EMPTY
            : CommandFile.parse(commandFile.toString(), TextFile.read(commandFile));
    String chosen =
        Optional.ofNullable(program)
            .filter(named -> !named.isEmpty())
            .or(() -> Optional.ofNullable(saved.program()))
            .or(() -> local ? installedClient() : Optional.empty())
            .orElseThrow(
                () ->
                    CommandFailure.badInput(
                        "no installed client was found. Give its path after --spawn."));
    ClientCommand command =
        saved.with(arguments).withProgram(local ? Programs.locate(chosen) : chosen);
    return emulator.redirect(command, new ClientCommand(null, arguments));
  }

  Target target(ClientCommand command, boolean local) throws IOException {
    if (local && folder != null && !Files.isDirectory(Path.of(folder))) {
      throw CommandFailure.badInput("--cwd " + folder + " is not a folder. Give one that exists.");
    }
    String path = Objects.requireNonNull(command.program());
    List<String> words = new ArrayList<>(local ? Programs.interpreterOf(path) : List.of());
    words.addAll(command.words());
    return new Target.Spawn(
        words, folder != null ? folder : Programs.requiredFolder(path).orElse(null));
  }

  private Optional<String> installedClient() {
    return emulator.data.usualClient().flatMap(ClientFolder::executableIn).map(Path::toString);
  }
}
