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

  /** The cache, if this machine has one. */
  public static Optional<Path> folder(Map<String, String> environment) {
    return Optional.ofNullable(environment.get("LOCALAPPDATA"))
        .filter(local -> !local.isEmpty())
        .map(local -> Path.of(local, "Temp", "DSOClient"))
        .filter(Files::isDirectory);
  }

  /** The data in the cache, if the client has downloaded its database. */
  public static Optional<ClientData> open(
      Map<String, String> environment, List<Offset> offsets, Progress progress) {
    return folder(environment)
        .flatMap(
            cache ->
                Optional.of(Install.inFolder(cache, progress))
                    .filter(install -> install.file(ClientPaths.DATABASE).isPresent())
                    .map(install -> ClientData.open(install, offsets, cache.toString())));
  }
}
