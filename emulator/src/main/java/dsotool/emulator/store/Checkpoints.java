package dsotool.emulator.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.db.sqlite.SqliteLibrary;
import dsotool.files.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * Moves what the write-ahead log holds into the store's own file, so that a copy of that file is
 * the store. Each checkpoint leaves a mark both in the file and beside it. A file with an older
 * mark than the one beside it is a copy that was put back, and the log is not its own.
 */
final class Checkpoints {
  private static final String MARK = "SELECT mark FROM store_checkpoint";

  private final Path file;
  private final Path log;
  private final Path markFile;

  Checkpoints(Path file) {
    this.file = file;
    log = Path.of(file + "-wal");
    markFile = Path.of(file + "-mark");
  }

  /** SQLite would lay any log over the file, and so undo the restoring of a copy or damage it. */
  void refuseForeignLog() throws IOException {
    if (!OutputFile.isTaken(log)) {
      Files.deleteIfExists(markFile);
      return;
    }
    String beside = Files.exists(markFile) ? Files.readString(markFile, ISO_8859_1) : "";
    if (!Files.exists(file)
        || (beside.matches("\\d{1,18}") && markInFile() < Long.parseLong(beside))) {
      throw new StoreException(
          "%s belongs to another %s than the one that is there now. Stop the server and delete it, or put its own store back."
              .formatted(log, file.getFileName()));
    }
  }

  /**
   * Inside a transaction. The clock keeps marks rising even after an old copy has been restored.
   */
  long advanceMark(Sql sql) throws SQLException {
    sql.update("UPDATE store_checkpoint SET mark = max(mark + 1, ?)", System.currentTimeMillis());
    return sql.first(MARK, row -> row.getLong(1)).orElseThrow();
  }

  /** Outside a transaction. False if another program's reading kept part of the log back. */
  boolean run(Sql sql, long mark) throws SQLException, IOException {
    boolean whole =
        sql.first(
                "PRAGMA wal_checkpoint(PASSIVE)",
                row -> row.getInt(1) == 0 && row.getInt(2) == row.getInt(3))
            .orElseThrow();
    if (whole) {
      Files.writeString(markFile, String.valueOf(mark));
    }
    return whole;
  }

  /** "Immutable" makes SQLite look at the file alone. */
  private long markInFile() {
    try (Connection alone =
        new SQLiteConfig().createConnection(SqliteLibrary.url(file) + "?immutable=1&mode=ro")) {
      return new Sql(alone).first(MARK, row -> row.getLong(1)).orElse(0L);
    } catch (SQLException e) {
      // A checkpoint that a kill cut short can leave the file unreadable until its log is applied.
      return e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code ? Long.MAX_VALUE : 0;
    }
  }
}
