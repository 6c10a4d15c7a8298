package dsotool.emulator.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;

/** The forward migrations: resource {@code N.sql} takes a store from version N - 1 to N. */
final class Schema {
  static final int VERSION = 4;

  /** "dsot", in the file's header. */
  private static final int APPLICATION_ID = 0x64736F74;

  private Schema() {}

  /** The file's version. One that this release cannot use is refused before anything is written. */
  static int check(Sql sql, Path file) throws SQLException {
    int version = sql.number("PRAGMA user_version");
    if (version > VERSION) {
      throw new StoreException(
          file
              + " was written by a newer dso-tool (format "
              + version
              + "; this one knows "
              + VERSION
              + "). Upgrade, or choose another --data.");
    }
    if (sql.number("PRAGMA application_id") != APPLICATION_ID
        && sql.number("SELECT count(*) FROM sqlite_master") > 0) {
      throw new StoreException(file + " is another program's database. Choose another --data.");
    }
    return version;
  }

  static void migrate(Sql sql, int from) throws SQLException {
    for (int version = from + 1; version <= VERSION; version++) {
      sql.script(script(version));
      sql.script(
          "PRAGMA application_id = " + APPLICATION_ID + "; PRAGMA user_version = " + version);
    }
  }

  private static String script(int version) {
    try (InputStream in = requireNonNull(Schema.class.getResourceAsStream(version + ".sql"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
