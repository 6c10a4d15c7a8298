package dsotool.emulator.store;

import dsotool.captures.PrivateFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** One connection to the store. Every use is a transaction, and may block: keep it off a loop. */
public final class Store implements AutoCloseable {
  public static final String FILE_NAME = "dso-tool.db";

  private static final int LOCK_PATIENCE_MILLIS = 3000;
  private static final int WAL_ATTEMPTS = 50;

  /** The body of a transaction. */
  @FunctionalInterface
  public interface Work<T> {
    T run(Sql sql) throws SQLException;
  }

  /** The body of a transaction that has no result. */
  @FunctionalInterface
  public interface Change {
    void run(Sql sql) throws SQLException;
  }

  private final Path file;
  private final Connection connection;
  private final Sql sql;

  private Store(Path file) throws SQLException {
    this.file = file;
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(LOCK_PATIENCE_MILLIS);
    config.enforceForeignKeys(true);
    config.setGetGeneratedKeys(false);
    connection = config.createConnection("jdbc:sqlite:" + file.toUri());
    sql = new Sql(connection);
  }

  /** Opens the store in a folder, making or migrating it as needed. */
  public static Store open(Path folder) {
    Path file = folder.toAbsolutePath().resolve(FILE_NAME);
    try {
      Files.createDirectories(folder);
      PrivateFiles.ensure(file);
      Store store = new Store(file);
      try {
        store.prepare();
        return store;
      } catch (SQLException | RuntimeException e) {
        store.close();
        throw e;
      }
    } catch (FileAlreadyExistsException e) {
      throw new StoreException(e.getMessage() + " is a file, but --data names a folder.", e);
    } catch (IOException e) {
      throw new StoreException(
          "cannot create " + file + ". Choose a writable folder with --data.", e);
    } catch (SQLException e) {
      throw failure(file, e);
    }
  }

  public Path file() {
    return file;
  }

  public <T> T read(Work<T> work) {
    return transaction("BEGIN", work);
  }

  /** All of it is committed, or none. */
  public <T> T write(Work<T> work) {
    return transaction("BEGIN IMMEDIATE", work);
  }

  public void change(Change change) {
    write(
        inside -> {
          change.run(inside);
          return true;
        });
  }

  @Override
  public synchronized void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure(file, e);
    }
  }

  private void prepare() throws SQLException {
    int version = read(inside -> Schema.check(inside, file));
    useWriteAheadLog();
    // With a write-ahead log this survives a killed process, and a power cut leaves a whole file.
    sql.script("PRAGMA synchronous = NORMAL");
    if (version < Schema.VERSION) {
      change(inside -> Schema.migrate(inside, file));
    }
  }

  /** SQLite does not wait for the lock that this needs, and two tiers may start at once. */
  private void useWriteAheadLog() throws SQLException {
    for (int attempt = 1; ; attempt++) {
      try {
        sql.script("PRAGMA journal_mode = WAL");
        return;
      } catch (SQLException e) {
        if (codeOf(e) != SQLiteErrorCode.SQLITE_BUSY || attempt == WAL_ATTEMPTS) {
          throw e;
        }
        LockSupport.parkNanos(Duration.ofMillis(LOCK_PATIENCE_MILLIS / WAL_ATTEMPTS).toNanos());
      }
    }
  }

  private synchronized <T> T transaction(String begin, Work<T> work) {
    try {
      sql.script(begin);
      T result = work.run(sql);
      sql.script("COMMIT");
      return result;
    } catch (SQLException e) {
      rollBack(e);
      throw failure(file, e);
    } catch (RuntimeException e) {
      rollBack(e);
      throw e;
    }
  }

  private void rollBack(Exception cause) {
    try {
      sql.rollBack();
    } catch (SQLException e) {
      // SQLite has rolled back by itself, or the transaction never began.
      cause.addSuppressed(e);
    }
  }

  private static StoreException failure(Path file, SQLException e) {
    String problem =
        switch (codeOf(e)) {
          case SQLITE_BUSY, SQLITE_LOCKED -> "is locked by another program";
          case SQLITE_FULL -> "cannot grow: the disk is full";
          case SQLITE_NOTADB, SQLITE_CORRUPT ->
              "is damaged, or is no database. Restore a copy, or choose another --data";
          case SQLITE_READONLY, SQLITE_CANTOPEN ->
              "cannot be written. Choose a writable folder with --data";
          default -> "failed: " + e.getMessage();
        };
    return new StoreException(file + " " + problem + ".", e);
  }

  private static SQLiteErrorCode codeOf(SQLException e) {
    return SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xFF);
  }
}
