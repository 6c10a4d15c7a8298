package dsotool.emulator.store;

import static java.util.Objects.requireNonNull;

import dsotool.db.sqlite.SqliteLibrary;
import dsotool.files.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.sqlite.SQLiteConfig;

/** Makes copies of a store, and puts one back. Neither migrates anything. */
public final class StoreCopies {
  private static final List<String> SIDE_FILES = List.of("-wal", "-shm", "-mark");

  private StoreCopies() {}

  /** Writes the store as it is at this moment to a new file, whoever else is using it. */
  public static void backUp(Path folder, Path target) throws IOException {
    try (Store store = Store.openAsItIs(folder)) {
      store.copyTo(target);
    }
  }

  /** Reads the whole store. Returns its format version, or throws what is wrong with it. */
  public static int verify(Path folder) {
    try (Store store = Store.openAsItIs(folder)) {
      return store.read(sql -> verify(sql, store.file()));
    }
  }

  /** Returns where the store that was there has been put, if there was one. */
  public static Optional<Path> restore(Path copy, Path folder) throws IOException {
    Path file = Store.fileIn(folder);
    if (Files.exists(file) && Files.isSameFile(copy, file)) {
      throw new StoreException(copy + " is the store itself. Name a copy of it.");
    }
    SqliteLibrary.load();
    Files.createDirectories(folder);
    Path staged = OutputFile.freeName(file.resolveSibling("dso-tool-restoring.db"));
    try {
      stage(copy, staged);
      Optional<Path> replaced = setAside(file);
      Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
      return replaced;
    } finally {
      Files.deleteIfExists(staged);
    }
  }

  private static void stage(Path copy, Path staged) throws IOException {
    if (!OutputFile.isTaken(copy)) {
      throw new StoreException(
          copy + (Files.isRegularFile(copy) ? " is empty." : " is not a file."));
    }
    // Without a log of its own it is read untouched, so it may lie on a read-only disk.
    String mode = OutputFile.isTaken(Path.of(copy + "-wal")) ? "?mode=ro" : "?immutable=1&mode=ro";
    try (Connection source = new SQLiteConfig().createConnection(SqliteLibrary.url(copy) + mode)) {
      Sql sql = new Sql(source);
      verify(sql, copy);
      OutputFile.produce(staged, partial -> sql.copyDatabase(partial));
    } catch (SQLException e) {
      throw new StoreException(copy + " is damaged, or is no database. Choose another copy.", e);
    }
  }

  private static int verify(Sql sql, Path file) throws SQLException {
    int version = Schema.check(sql, file);
    if (version == 0) {
      throw new StoreException(file + " holds no store.");
    }
    if (!sql.list("PRAGMA integrity_check(1)", row -> row.getString(1)).equals(List.of("ok"))) {
      throw new StoreException(file + " is damaged. Restore an older copy.");
    }
    return version;
  }

  private static Optional<Path> setAside(Path file) throws IOException {
    Path aside = OutputFile.freeName(file.resolveSibling("dso-tool-replaced.db"));
    boolean present = OutputFile.isTaken(file);
    if (present) {
      requireUnused(file);
      Files.move(file, aside, StandardCopyOption.ATOMIC_MOVE);
    }
    for (String suffix : SIDE_FILES) {
      Path side = Path.of(file + suffix);
      if (suffix.equals("-wal") && OutputFile.isTaken(side)) {
        Files.move(side, OutputFile.freeName(Path.of(aside + suffix)));
      }
      Files.deleteIfExists(side);
    }
    return present ? Optional.of(aside) : Optional.empty();
  }

  /** Only a store's sole user can end its write-ahead log. That also makes the file whole. */
  private static void requireUnused(Path file) {
    try (Store store = Store.openAsItIs(requireNonNull(file.getParent()))) {
      store.endWriteAheadLog();
    } catch (StoreException e) {
      if (e.getCause() instanceof SQLException cause && Store.isLocked(cause)) {
        throw new StoreException(file + " is in use. Stop the server, and then restore it.", e);
      }
      // A store that cannot be opened is what a restore is for.
    }
  }
}
