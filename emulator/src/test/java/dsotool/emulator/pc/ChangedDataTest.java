package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.GameData;
import dsotool.db.template.CharClass;
import dsotool.emulator.store.Store;
import dsotool.emulator.testing.TestLog;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.player.QuickSlots;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A character is served on data that lacks some of what it has. */
class ChangedDataTest {
  @TempDir Path data;

  @BeforeEach
  void restoreTheReleasedStore() throws IOException {
    Files.copy(Project.released(Store.FILE_NAME), data.resolve(Store.FILE_NAME));
  }

  @Test
  void unknownIdsAreHeldBackNamedOnceAndKept() {
    List<ItemRecord> items;
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      items = List.copyOf(ann(pc).bag().owned());
    }
    try (Store store = Store.open(data)) {
      store.change(sql -> sql.update("UPDATE pc_character SET map = 'a9999_gone'"));
    }
    GameData poorer =
        PcTestServer.sampleWith(
            data,
            """
            DELETE FROM _Template_Skill WHERE Id = 'warrior_gash';
            DELETE FROM _Template_Enchantment WHERE Id = 'of_thorns';
            DELETE FROM _Template_Item WHERE Id = 'ring_of_woven_grass'
            """);
    String[] gone = {"warrior_gash", "of_thorns", "ring_of_woven_grass", "a9999_gone"};
    String log =
        TestLog.of(
            () -> {
              try (PcTestServer pc = new PcTestServer(data, PcSettings.defaults(poorer))) {
                TestPlayer ann = ann(pc);
                assertThat(ann.heard.toString()).doesNotContain(gone);
                ann.send(InventoryRequest.of(0, InventoryRequest.SORT))
                    .pass(16)
                    .send(new QuickSlots(ann.world().bars().get(0), 0));
              }
            });
    assertThat(log.lines().filter(line -> line.contains("held back")))
        .singleElement()
        .asString()
        .contains(gone);
    try (Store store = Store.open(data)) {
      assertThat(
              store.<Integer>read(
                  sql -> sql.number("SELECT count(*) FROM pc_character WHERE map = 'a9999_gone'")))
          .isOne();
    }

    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = ann(pc);

      assertThat(ann.world().bars().get(0)).contains(new Slot(Slot.SKILL, "warrior_gash"));
      assertThat(ann.bag().owned())
          .map(ItemRecord::enchantments)
          .containsExactlyInAnyOrderElementsOf(
              items.stream().map(ItemRecord::enchantments).toList());
    }
  }

  private static TestPlayer ann(PcTestServer pc) {
    return pc.player(1001).enterAs("Ann", CharClass.WARRIOR);
  }
}
