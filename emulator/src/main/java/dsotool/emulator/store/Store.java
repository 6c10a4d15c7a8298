package dsotool.emulator.store;

import dsotool.db.sqlite.SqliteLibrary;
import dsotool.files.OutputFile;
import dsotool.files.PrivateFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** One connection to the store. Every use is a transaction, and may block: keep it off a loop. */
public final class Store implements AutoCloseable {
  public static final String FILE_NAME = "dso-tool.db";

  private static final Logger LOG = LoggerFactory.getLogger(Store.class);
  private static final int LOCK_PATIENCE_MILLIS = 3000;
  private static final int WAL_ATTEMPTS = 50;
  private static final int SMALLEST_FILE = 512;
  private static final Duration CREATION_PATIENCE = Duration.ofSeconds(2);

  /** On POSIX, looking at a file that this process has open would take its locks away. */
  private static final Map<Path, Integer> OPEN = new ConcurrentHashMap<>();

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
  private final Checkpoints checkpoints;
  private boolean needsCheckpoint;

  private Store(Path file) throws SQLException {
    this.file = file;
    checkpoints = new Checkpoints(file);
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(LOCK_PATIENCE_MILLIS);
    config.enforceForeignKeys(true);
    config.setGetGeneratedKeys(false);
    connection = config.createConnection(SqliteLibrary.url(file));
    sql = new Sql(connection);
    OPEN.merge(file, 1, Integer::sum);
  }

  /** Opens the store in a folder, making or migrating it as needed. */
  public static Store open(Path folder) {
    Store store = openAsItIs(folder);
    try {
      store.prepare();
      return store;
    } catch (SQLException e) {
      store.close();
      throw failure(store.file, e);
    } catch (RuntimeException e) {
      store.close();
      throw e;
    }
  }

  static Path fileIn(Path folder) {
    return folder.toAbsolutePath().normalize().resolve(FILE_NAME);
  }

  /** Without looking at its format. */
  static Store openAsItIs(Path folder) {
    Path file = fileIn(folder);
    try {
      SqliteLibrary.load();
      Files.createDirectories(folder);
      if (!OPEN.containsKey(file)) {
        new Checkpoints(file).refuseForeignLog();
      }
      if (!PrivateFiles.create(file)) {
        refuseEmptied(file);
      }
      return new Store(file);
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
  public synchronized <T> T write(Work<T> work) {
    T result = writeTransient(work);
    needsCheckpoint = true;
    return result;
  }

  /** The same for what no copy of the store needs, such as a heartbeat. */
  public <T> T writeTransient(Work<T> work) {
    return transaction("BEGIN IMMEDIATE", work);
  }

  public void change(Change change) {
    write(
        inside -> {
          change.run(inside);
          return true;
        });
  }

  /** Brings the file itself up to date with this connection's changes. */
  public synchronized void checkpoint() {
    if (needsCheckpoint) {
      try {
        needsCheckpoint = !checkpoints.run(sql, writeTransient(checkpoints::advanceMark));
      } catch (SQLException e) {
        throw failure(file, e);
      } catch (IOException e) {
        throw new StoreException(
            "a file beside " + file + " cannot be written: " + e.getMessage(), e);
      }
    }
  }

  /** Writes the store as it is at this moment to a new file. */
  public void copyTo(Path target) throws IOException {
    // On a connection of its own, so that this one's users do not wait.
    try (Store reader = new Store(file)) {
      OutputFile.produce(target, reader.sql::copyDatabase);
    } catch (SQLException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  void endWriteAheadLog() {
    try {
      sql.script("PRAGMA journal_mode = DELETE");
    } catch (SQLException e) {
      throw failure(file, e);
    }
  }

  static boolean isLocked(SQLException e) {
    return codeOf(e) == SQLiteErrorCode.SQLITE_BUSY;
  }

  @Override
  public synchronized void close() {
    try (Connection closing = connection) {
      if (!closing.isClosed()) {
        OPEN.computeIfPresent(file, (unused, count) -> count == 1 ? null : count - 1);
        checkpoint();
      }
    } catch (StoreException e) {
      LOG.warn("{} The last changes are in its -wal file.", e.getMessage());
    } catch (SQLException e) {
      throw failure(file, e);
    }
  }

  /** SQLite would take such a file for a new store. Another tier may be creating it just now. */
  private static void refuseEmptied(Path file) throws IOException {
    long deadline = System.nanoTime() + CREATION_PATIENCE.toNanos();
    while (Files.isRegularFile(file) && Files.size(file) < SMALLEST_FILE) {
      if (System.nanoTime() - deadline > 0) {
        throw new StoreException(
            file + " has been emptied. Put a copy back, or delete it to start afresh.");
      }
      LockSupport.parkNanos(CREATION_PATIENCE.dividedBy(WAL_ATTEMPTS).toNanos());
    }
  }

  /** Call this under the write lock: another process may have migrated meanwhile. */
  private void migrate(Sql inside) throws SQLException {
    int version = Schema.check(inside, file);
    if (version > 0 && version < Schema.VERSION) {
      try {
        Path copy = OutputFile.freeName(file.resolveSibling("dso-tool-format" + version + ".db"));
        copyTo(copy);
        LOG.info("The store is being upgraded. Its old form is kept as {}", copy);
      } catch (IOException e) {
        throw new StoreException(
            file + " must be copied before it is upgraded, but " + e.getMessage(), e);
      }
    }
    Schema.migrate(inside, version);
  }

  private void prepare() throws SQLException {
    int version = read(inside -> Schema.check(inside, file));
    useWriteAheadLog();
    // With a write-ahead log this survives a killed process, and a power cut leaves a whole file.
    sql.script("PRAGMA synchronous = NORMAL");
    restrictOnWindows();
    if (version < Schema.VERSION) {
      change(this::migrate);
      checkpoint();
    }
  }

  /** There, SQLite gives its log the folder's access and not the store's. */
  private void restrictOnWindows() throws SQLException {
    // The first reading makes the log.
    sql.number("PRAGMA user_version");
    for (Path each : List.of(file, Path.of(file + "-wal"))) {
      try {
        if (Files.exists(each)) {
          PrivateFiles.restrictAcl(each);
        }
      } catch (IOException e) {
        throw new StoreException(each + " cannot be made private: " + e.getMessage(), e);
      }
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
              "is damaged, or is no database. Put a copy back with 'store restore', or choose"
                  + " another --data";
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
