package dsotool.db.load;

import java.nio.file.Files;
import java.nio.file.Path;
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
}
