package dsotool.emulator.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.emulator.pc.saved.Characters;
import dsotool.emulator.testing.pc.PcTestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "PRAGMA user_version = 99, newer dso-tool",
    "CREATE TABLE notes (text), another program's"
  })
  void aFileThatIsNotOursToChangeIsRefusedUntouched(String made, String complaint)
      throws SQLException, IOException {
    try (Connection other = open();
        Statement statement = other.createStatement()) {
      statement.executeUpdate(made);
    }
    byte[] before = Files.readAllBytes(file());
    assertThatThrownBy(() -> Store.open(folder))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining(complaint);
    assertThat(file()).hasBinaryContent(before);
  }

  @Test
  void somethingElseUnderItsNameIsRefused() throws IOException {
    Files.writeString(file(), "This is no database. ".repeat(50));
    assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("is no database");
    assertThatThrownBy(() -> Store.open(file())).hasMessageContaining("--data names a folder");
  }

  @Test
  void manyStartingAtOnceMigrateItOnce() throws IOException {
    List<CompletableFuture<Store>> opening =
        IntStream.range(0, 6)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () -> Store.open(folder), task -> new Thread(task).start()))
            .toList();
    for (CompletableFuture<Store> each : opening) {
      try (Store store = each.join()) {
        assertThat(store.<Integer>read(sql -> sql.number("PRAGMA user_version")))
            .isEqualTo(Schema.VERSION);
      }
    }
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
        .isEqualTo("rw-------");
  }

  @Test
  void aFullDiskIsNamedLosesNothingAndIsRecoveredFrom() {
    try (Store store = Store.open(folder)) {
      Store.Change grow =
          sql -> {
            sql.update("DELETE FROM pc_account");
            sql.update(
                "INSERT INTO pc_account (id, name, andermant) VALUES (2, ?, 0)",
                "x".repeat(100_000));
          };
      store.change(sql -> sql.update("INSERT INTO pc_account (id, andermant) VALUES (1, 0)"));
      store.change(sql -> sql.number("PRAGMA max_page_count = 1"));
      assertThatThrownBy(() -> store.change(grow)).hasMessageContaining("the disk is full");
      assertThat(onlyAccount(store)).isOne();

      store.change(sql -> sql.number("PRAGMA max_page_count = 100000"));
      store.change(grow);
      assertThat(onlyAccount(store)).isEqualTo(2);
    }
  }

  @Test
  void aLockIsNamedAndRecoveredFrom() throws SQLException {
    Store.Change add = sql -> sql.update("INSERT INTO pc_account (id, andermant) VALUES (1, 0)");
    try (Store store = Store.open(folder);
        Connection other = open();
        Statement statement = other.createStatement()) {
      statement.executeUpdate("BEGIN IMMEDIATE");
      assertThatThrownBy(() -> store.change(add)).hasMessageContaining("locked by another program");
      statement.executeUpdate("ROLLBACK");
      store.change(add);
      assertThat(onlyAccount(store)).isOne();
    }
  }

  @Test
  void aPlainCopyOfARunningServersFileHoldsWhatIsFiveSecondsOld(@TempDir Path elsewhere)
      throws IOException {
    try (PcTestServer pc = new PcTestServer(folder)) {
      pc.enter("Ann").pass(4);
      Files.copy(file(), elsewhere.resolve(Store.FILE_NAME));
    }
    try (Store copy = Store.open(elsewhere)) {
      assertThat(new Characters(copy).countIn("sample")).isOne();
    }
  }

  @Test
  void afterAKillTheLogIsAppliedToItsOwnFileAndNeverToACopyThatWasPutBack(@TempDir Path killed)
      throws IOException {
    Path older = folder.resolve("older");
    try (Store store = Store.open(folder)) {
      store.change(sql -> sql.update("INSERT INTO pc_account (id, andermant) VALUES (1, 0)"));
      store.checkpoint();
      Files.copy(file(), older);
      store.change(sql -> sql.update("UPDATE pc_account SET id = 2"));
      store.checkpoint();
      store.change(sql -> sql.update("UPDATE pc_account SET id = 3"));
      for (String place : List.of("own", "restored")) {
        for (String suffix : List.of("", "-wal", "-mark")) {
          Files.copy(
              Path.of(file() + suffix),
              Files.createDirectories(killed.resolve(place)).resolve(Store.FILE_NAME + suffix));
        }
      }
    }
    try (Store store = Store.open(killed.resolve("own"))) {
      assertThat(onlyAccount(store)).isEqualTo(3);
    }

    Path restored = killed.resolve("restored");
    Files.copy(older, restored.resolve(Store.FILE_NAME), StandardCopyOption.REPLACE_EXISTING);
    assertThatThrownBy(() -> Store.open(restored))
        .hasMessageContaining("dso-tool.db-wal belongs to another");
    Files.delete(restored.resolve("dso-tool.db-wal"));
    try (Store store = Store.open(restored)) {
      assertThat(onlyAccount(store)).isOne();
    }
  }

  @Test
  void anEmptiedStoreIsRefused() throws IOException {
    Files.createFile(file());
    assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("has been emptied");
    assertThat(file()).isEmptyFile();
  }

  private static int onlyAccount(Store store) {
    return store.read(sql -> sql.number("SELECT id FROM pc_account"));
  }

  private Path file() {
    return folder.resolve(Store.FILE_NAME);
  }

  private Connection open() throws SQLException {
    return DriverManager.getConnection("jdbc:sqlite:" + file());
  }
}
