package dsotool.cli.options;

import dsotool.cli.io.CommandFailure;
import dsotool.db.copy.ClientCopy;
import dsotool.db.load.UsualCache;
import dsotool.emulator.store.Store;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The flags that say where the store and the imported clients are. */
public final class DataOption {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description =
          "The folder of the store and of imported clients. Default: dso-tool in your user's data"
              + " folder.")
  @Nullable Path folder;

  /** {@link ConfigFile} has turned it into flags by the time that a command runs. */
  @Option(
      names = ConfigFile.FLAG,
      paramLabel = "FILE",
      description = "The server's TOML file, with the flags of serve as keys. Flags win.")
  @Nullable Path config;

  public Path folder() {
    return folder != null ? folder : userDataFolder().resolve("dso-tool");
  }

  /** The client that a command uses when none is named: an imported one, else the usual cache. */
  public Optional<Path> usualClient() {
    return ClientCopy.preferredIn(folder())
        .map(ClientCopy::folder)
        .or(() -> UsualCache.folder(System.getenv()));
  }

  /** The one that this command has mixed in, however deep; else the default. */
  public static DataOption of(CommandSpec part) {
    DataOption data = new DataOption();
    OptionSpec flag = part.commandLine().getCommandSpec().findOption("--data");
    data.folder = flag == null ? null : flag.getValue();
    return data;
  }

  public boolean hasStore() {
    return Files.exists(folder().resolve(Store.FILE_NAME));
  }

  /** For a command that needs an account, so that a mistyped folder is not created. */
  public Store openExisting(Function<String, CommandFailure> ifMissing) {
    if (!hasStore()) {
      throw ifMissing.apply(
          "there is no store in "
              + folder()
              + ". Give the server's --data, or make an account with: dso-tool account add NAME");
    }
    return Store.open(folder());
  }

  private static Path userDataFolder() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    Path home = variable("HOME").orElse(Path.of(System.getProperty("user.home")));
    if (system.startsWith("windows")) {
      return variable("LOCALAPPDATA").orElse(home.resolve("AppData/Local"));
    }
    return system.startsWith("mac")
        ? home.resolve("Library/Application Support")
        : variable("XDG_DATA_HOME").orElse(home.resolve(".local/share"));
  }

  private static Optional<Path> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty()).map(Path::of);
  }
}
