package dsotool.db.load;

import dsotool.db.Progress;
import dsotool.db.install.ClientPaths;
import dsotool.db.install.Install;
import dsotool.db.schema.Offset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The folder into which the client downloads its data. */
public final class UsualCache {
  private UsualCache() {}

  /** The data in the cache, if this machine has one with a database in it. */
  public static Optional<ClientData> open(
      Map<String, String> environment, List<Offset> offsets, Progress progress) {
    String local = environment.getOrDefault("LOCALAPPDATA", "");
    Path cache = Path.of(local, "Temp", "DSOClient");
    if (local.isEmpty() || !Files.isDirectory(cache)) {
      return Optional.empty();
    }
    Install install = Install.inFolder(cache, progress);
    return install
        .file(ClientPaths.DATABASE)
        .map(file -> ClientData.open(install, offsets, cache.toString()));
  }
}
