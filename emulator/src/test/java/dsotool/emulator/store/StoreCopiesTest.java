package dsotool.emulator.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.emulator.pc.saved.PcAccount;
import dsotool.emulator.pc.saved.PcAccountTable;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.pc.message.SessionId;
import dsotool.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreCopiesTest {
  @TempDir Path folder;

  @Test
  void aRestoreBringsTheCopyBackAndKeepsWhatItReplaced() throws IOException {
    Path copy = folder.resolve("copy.db");
    try (Store store = Store.open(data())) {
      add(store, "before");
      StoreCopies.backUp(data(), copy);
      add(store, "after");
      assertThatThrownBy(() -> StoreCopies.restore(copy, data())).hasMessageContaining("is in use");
    }

    Path replaced = StoreCopies.restore(copy, data()).orElseThrow();
    assertThat(names()).containsExactly("before");

    StoreCopies.restore(replaced, data());
    assertThat(names()).containsExactly("after", "before");
  }

  @Test
  void aDamagedStoreIsReplacedByOneOfTheLastRelease() throws IOException {
    Files.createDirectories(data());
    Files.writeString(data().resolve("dso-tool.db"), "damaged".repeat(100));

    Optional<Path> replaced = StoreCopies.restore(Project.released("dso-tool.db"), data());

    assertThat(replaced.orElseThrow()).content().startsWith("damaged");
    assertThat(StoreCopies.verify(data())).isEqualTo(2);
    assertThat(names()).isNotEmpty();
  }

  @Test
  void aBadCopyChangesNothing() throws IOException {
    try (Store store = Store.open(data())) {
      add(store, "kept");
    }
    byte[] whole = Files.readAllBytes(data().resolve("dso-tool.db"));
    byte[] holed = whole.clone();
    Arrays.fill(holed, 8192, 16384, (byte) 7);

    for (byte[] bad :
        List.of(new byte[0], "text".getBytes(UTF_8), Arrays.copyOf(whole, 8192), holed)) {
      Path copy = Files.write(folder.resolve("bad.db"), bad);
      assertThatThrownBy(() -> StoreCopies.restore(copy, data()))
          .isInstanceOf(StoreException.class)
          .hasMessageContaining("bad.db");
    }
    assertThat(names()).containsExactly("kept");
  }

  @Test
  void aWeekOfDailyCopiesIsKept() throws IOException {
    SimulatedNetwork network = new SimulatedNetwork(1);
    Path own =
        Files.createFile(Files.createDirectories(data().resolve("backups")).resolve("mine.db"));
    try (Store store = Store.open(data())) {
      DailyBackups backups = new DailyBackups(store, DailyBackups.USUAL_DAYS, network.calendar());
      backups.follow(network, network.newWorker("backups"));
      network.runFor(Duration.ofDays(9));
      add(store, "late");
      network.runFor(Duration.ofDays(1));

      assertThat(own.getParent().toFile().list()).hasSize(8).contains("mine.db");
      StoreCopies.restore(backups.latest().orElseThrow(), folder.resolve("other"));
    }
    try (Store restored = Store.open(folder.resolve("other"))) {
      assertThat(new PcAccountTable(restored).named("late")).isPresent();
    }
  }

  private Path data() {
    return folder.resolve("data");
  }

  private static void add(Store store, String name) {
    new PcAccountTable(store).add(name, null, new SessionId(UUID.randomUUID()));
  }

  private List<String> names() {
    try (Store store = Store.open(data())) {
      return new PcAccountTable(store).all().stream().map(PcAccount::name).toList();
    }
  }
}
