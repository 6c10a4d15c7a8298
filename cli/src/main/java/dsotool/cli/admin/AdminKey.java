package dsotool.cli.admin;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;

/**
 * How one running server is reached, in a file that only its owner can read. A Unix socket would do
 * without secrets, but Wine has none and their paths are too short for some data folders.
 *
 * @param key proves a caller to the server
 * @param proof then proves the server to the caller, since anyone may take over a dead one's port
 */
record AdminKey(int port, String key, String proof) {
  static final int SECRET_LENGTH = 64;

  static Path folderIn(Path data) {
    return data.resolve("admin");
  }

  static String newSecret() {
    byte[] bytes = new byte[SECRET_LENGTH / 2];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  @Override
  public String toString() {
    return "port " + port;
  }
}
