package dsotool.db.sqlite;

import dsotool.db.ClientDataException;
import java.net.URI;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite's native library, which its driver unpacks into the temporary folder. */
public final class SqliteLibrary {
  private SqliteLibrary() {}

  /** Call this before opening a database, or the driver's failure would be blamed on that. */
  public static void load() {
    try {
      SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      throw new ClientDataException(
          "SQLite's library cannot run from the temporary folder "
              + System.getProperty("java.io.tmpdir")
              + ", which may be full or mounted noexec. Name another with"
              + " DSO_TOOL_JAVA_OPTS=-Djava.io.tmpdir=DIR",
          e);
    }
  }

  /** SQLite takes no host in a URI, so that of a Windows share goes into the path. */
  public static String url(Path file) {
    URI uri = file.toUri();
    String share = uri.getRawAuthority() == null ? "" : "//" + uri.getRawAuthority();
    return "jdbc:sqlite:file://" + share + uri.getRawPath();
  }
}
