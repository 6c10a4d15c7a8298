package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.template.CharClass;
import dsotool.db.template.Item;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestMap;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.item.InventoryInfo;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.PickupItem;
import dsotool.protocol.pc.command.item.UseNamedItem;
import dsotool.protocol.pc.command.player.RemotePlayerInfo;
import dsotool.protocol.pc.command.player.Worn;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loot, the bag, gear and mounts. */
class ItemsTest {
  private static final String TEA = "potion_moss_tea";

  @TempDir Path data;

  @Test
  void lootIsTheKillersAloneAndGoesToTheLowestFreeCell() {
    try (PcTestServer pc =
        new TestMap().with("s01_mossling", 2, 0).playerDamage(500).dropping(1, 1).open(data)) {
      TestPlayer ann = pc.enter("Ann", CharClass.DWARF);
      TestPlayer eve = pc.enter("Eve");
      ann.send(InventoryRequest.of(ann.item(TEA).id(), InventoryRequest.MOVE_TO_CELL, 9));
      ann.cast("dwarf_clank", ann.sees(KnownActor.Kind.CREATURE).get(0));
      ItemRecord drop = ann.bag().onGround().get(0);
      Item template = PcTestServer.SAMPLE.items().find(drop.template()).orElseThrow();
      assertThat(template.id()).startsWith("dwarf_base_");
      assertThat(drop.enchantments())
          .hasSize(drop.rarity())
          .allMatch(
              rolled ->
                  PcTestServer.SAMPLE
                      .enchantments()
                      .find(rolled.id())
                      .orElseThrow()
                      .canRollOn(template, 1));

      eve.heard.clear();
      assertThat(eve.send(new PickupItem(drop.id())).commandNames()).isEmpty();
      eve.send(InventoryRequest.of(ann.item(TEA).id(), InventoryRequest.DESTROY));
      assertThat(eve.bag().owned()).hasSize(10);
      ann.jumpTo(TestMap.at(25, 0)).send(new PickupItem(drop.id()));
      assertThat(ann.bag().onGround()).hasSize(2);

      ann.jumpTo(PcTestServer.ENTRY).heard.clear();
      ann.send(new PickupItem(drop.id())).send(new PickupItem(drop.id()));
      assertThat(ann.commandNames())
          .startsWith("DiscardItem", "PickupInfo", "InventoryInfo", "InventoryInfo")
          .containsOnlyOnce("PickupInfo");
      assertThat(ann.bag().cellOf(drop.id())).isZero();
      assertThat(ann.bag().amountOf(ann.item(TEA).id())).isEqualTo(5);

      ItemRecord coins = ann.bag().onGround().get(0);
      assertThat(ann.send(new PickupItem(coins.id())).commandNames())
          .containsSequence("DiscardItem", "Notice", "CurrencyChanged");
      assertThat(ann.world().money().gold()).isEqualTo(coins.amount());
    }
  }

  @Test
  void whatDoesNotFitStaysOnTheGroundUntilItFades() {
    try (PcTestServer pc =
        new TestMap()
            .with("s01_mossling", 2, 0)
            .playerDamage(500)
            .creatureDamage(0)
            .dropping(1, 0)
            .open(data)) {
      TestPlayer player = pc.enter("Ann");
      assertThat(pc.operate("give Ann warrior_cudgel 30"))
          .isEqualTo("Gave Ann 19 warrior_cudgel; the bag is full.");
      player.cast("warrior_thump", player.sees(KnownActor.Kind.CREATURE).get(0));
      assertThat(player.send(new PickupItem(player.bag().onGround().get(0).id())).bag().onGround())
          .hasSize(1);
      assertThat(player.pass(121).bag().onGround()).isEmpty();
    }
  }

  @Test
  void stacksSplitMergeSwapGoToTheBankAndAreDestroyed() {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer player = pc.enter("Ann");
      int whole = player.item(TEA).id();
      player.send(InventoryRequest.of(whole, InventoryRequest.SPLIT, 3, 7));
      List<Integer> halves =
          player.bag().owned().stream()
              .filter(item -> item.template().equals(TEA))
              .map(ItemRecord::id)
              .toList();
      assertThat(halves)
          .map(id -> player.bag().amountOf(id) + "@" + player.bag().cellOf(id))
          .containsExactly("3@0", "2@7");
      assertThat(player.heard(InventoryInfo.class).get(2).replaced())
          .containsExactly(new InventoryInfo.Pair(halves.get(0), whole));

      player.send(InventoryRequest.of(halves.get(0), InventoryRequest.MERGE, halves.get(1)));
      int tea = halves.get(1);
      assertThat(player.bag().amountOf(tea)).isEqualTo(5);

      int mount = player.item("mount_snail_whistle").id();
      player.send(InventoryRequest.of(mount, InventoryRequest.MOVE_TO_CELL, 7));
      assertThat(List.of(player.bag().cellOf(mount), player.bag().cellOf(tea)))
          .containsExactly(7, 1);

      player
          .send(InventoryRequest.of(tea, InventoryRequest.PUT + 2))
          .send(new UseNamedItem(TEA))
          .send(InventoryRequest.of(mount, InventoryRequest.DESTROY));
      assertThat(last(player).bank()).containsExactly(new InventoryInfo.Pair(tea, 0));
      assertThat(last(player).bag()).isEmpty();
      assertThat(player.bag().amountOf(tea)).isEqualTo(5);
    }
  }

  @Test
  void aRefusedMoveIsAnsweredWithWhereThingsReallyAre() {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer player = pc.enter("Ann");
      pc.operate("give Ann mage_acorn_cap");
      pc.operate("give Ann warrior_fern_mantle");
      InventoryInfo before = last(player);
      int tea = player.item(TEA).id();
      for (InventoryRequest wish :
          List.of(
              InventoryRequest.of(player.item("mage_acorn_cap").id(), InventoryRequest.EQUIP),
              InventoryRequest.of(player.item("warrior_fern_mantle").id(), InventoryRequest.EQUIP),
              InventoryRequest.of(tea, InventoryRequest.MOVE_TO_SLOT, 0),
              InventoryRequest.of(tea, InventoryRequest.MOVE_TO_CELL, 21),
              InventoryRequest.of(tea, InventoryRequest.PUT + 1),
              InventoryRequest.of(tea, InventoryRequest.SPLIT, 5, 9),
              InventoryRequest.of(tea, InventoryRequest.SPLIT, -1, 9),
              InventoryRequest.of(tea, InventoryRequest.MERGE, tea),
              InventoryRequest.of(tea, 0x11))) {
        player.heard.clear();
        assertThat(player.send(wish).heard(InventoryInfo.class)).containsExactly(before);
      }
    }
  }

  @Test
  void wornGearChangesTheNumbersAndShowsToOthers() {
    try (PcTestServer pc = new TestMap().withDummy(2, 0).open(data)) {
      TestPlayer ann = pc.enter("Ann", CharClass.RANGER);
      TestPlayer bob = pc.enter("Bob");
      assertThat(ann.bag().slotsOf(ann.item("ranger_reed_bow").id())).containsExactly(5, 6);
      assertThat(ann.world().arrival().armament()).isEqualTo(5);

      pc.operate("level Ann 60");
      pc.operate("give Ann ranger_reed_bow");
      KnownActor dummy = ann.sees(KnownActor.Kind.CREATURE).get(0);
      ann.cast("ranger_dart", dummy)
          .send(
              InventoryRequest.of(ann.input.gearInBag().orElseThrow().id(), InventoryRequest.EQUIP))
          .cast("ranger_dart", dummy);
      List<Hit> hits = ann.heard(Hit.class);
      assertThat(hits.get(1).damage() - hits.get(0).damage())
          .as("1.5 for each of the new bow's levels")
          .isGreaterThan(50);

      pc.operate("give Ann ranger_acorn_cap");
      ann.send(
          InventoryRequest.of(ann.item("ranger_acorn_cap").id(), InventoryRequest.MOVE_TO_SLOT, 0));
      List<RemotePlayerInfo> looks = bob.heard(RemotePlayerInfo.class, ann.self());
      assertThat(looks.get(looks.size() - 1).worn())
          .containsExactly(
              new Worn(0, List.of("sample_acorn_cap"), null),
              new Worn(5, List.of("sample_bow"), null));
    }
  }

  @Test
  void aMountIsSummonedRiddenAndLeftForAFight() {
    try (PcTestServer pc = new TestMap().withDummy(2, 0).open(data)) {
      TestPlayer player = pc.enter("Ann").send(new UseNamedItem("mount_snail_whistle"));
      assertThat(player.self().effects())
          .map(EffectElement::duration)
          .as("the item's time, not the effect's")
          .containsExactly(25);
      assertThat(player.pass(1).self().effects())
          .map(EffectElement::duration)
          .containsExactly(900_000);
      assertThat(player.input.effectsOn(player.self())).containsExactly("ride_mount_snail");
      assertThat(
              player
                  .cast("warrior_thump", player.sees(KnownActor.Kind.CREATURE).get(0))
                  .self()
                  .effects())
          .isEmpty();

      player.send(
          InventoryRequest.of(player.item("mount_snail_whistle").id(), InventoryRequest.DESTROY));
      assertThat(player.send(new UseNamedItem("mount_snail_whistle")).self().effects()).isEmpty();
    }
  }

  private static InventoryInfo last(TestPlayer player) {
    List<InventoryInfo> all = player.heard(InventoryInfo.class);
    return all.get(all.size() - 1);
  }
}
