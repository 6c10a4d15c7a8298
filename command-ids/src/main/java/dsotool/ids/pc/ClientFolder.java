package dsotool.ids.pc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Where the launcher keeps the client's executable. */
public final class ClientFolder {
  private ClientFolder() {}

  /** The client in a folder or in its {@code dlcache}; the 64-bit one if there are both. */
  public static Optional<Path> executableIn(Path folder) {
    return Stream.of("dro_client64.exe", "dro_client.exe")
        .flatMap(name -> Stream.of(folder.resolve(name), folder.resolve("dlcache").resolve(name)))
        .filter(Files::isRegularFile)
        .findFirst();
  }
}
