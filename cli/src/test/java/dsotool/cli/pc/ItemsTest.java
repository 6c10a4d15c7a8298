package dsotool.cli.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.template.CharClass;
import dsotool.db.template.Item;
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
    try (Table table =
        new Arena().with("s01_mossling", 2, 0).playerDamage(500).dropping(1, 1).open(data)) {
      Seat ann = table.enter("Ann", CharClass.DWARF);
      Seat eve = table.enter("Eve");
      ann.send(InventoryRequest.of(ann.item(TEA).id(), InventoryRequest.MOVE_TO_CELL, 9));
      ann.cast("dwarf_clank", ann.sees(KnownActor.Kind.CREATURE).get(0));
      ItemRecord drop = ann.bag().onGround().get(0);
      Item template = Table.SAMPLE.items().find(drop.template()).orElseThrow();
      assertThat(template.dropsFor(CharClass.DWARF, 1)).isTrue();
      assertThat(drop.enchantments())
          .isNotEmpty()
          .allMatch(
              rolled ->
                  Table.SAMPLE
                      .enchantments()
                      .find(rolled.id())
                      .orElseThrow()
                      .canRollOn(template, 1));

      eve.heard.clear();
      assertThat(eve.send(new PickupItem(drop.id())).commandNames()).isEmpty();
      eve.send(InventoryRequest.of(ann.item(TEA).id(), InventoryRequest.DESTROY));
      assertThat(eve.bag().owned()).hasSize(10);
      ann.jumpTo(Arena.at(25, 0)).send(new PickupItem(drop.id()));
      assertThat(ann.bag().onGround()).hasSize(2);

      ann.jumpTo(Table.ENTRY).heard.clear();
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
    try (Table table =
        new Arena()
            .with("s01_mossling", 2, 0)
            .playerDamage(500)
            .creatureDamage(0)
            .dropping(1, 0)
            .open(data)) {
      Seat seat = table.enter("Ann");
      assertThat(table.operate("give Ann warrior_cudgel 30"))
          .isEqualTo("Gave Ann 19 warrior_cudgel; the bag is full.");
      seat.cast("warrior_thump", seat.sees(KnownActor.Kind.CREATURE).get(0));
      assertThat(seat.send(new PickupItem(seat.bag().onGround().get(0).id())).bag().onGround())
          .hasSize(1);
      assertThat(seat.pass(121).bag().onGround()).isEmpty();
    }
  }

  @Test
  void stacksSplitMergeSwapGoToTheBankAndAreDestroyed() {
    try (Table table = new Arena().open(data)) {
      Seat seat = table.enter("Ann");
      int whole = seat.item(TEA).id();
      seat.send(InventoryRequest.of(whole, InventoryRequest.SPLIT, 3, 7));
      List<Integer> halves =
          seat.bag().owned().stream()
              .filter(item -> item.template().equals(TEA))
              .map(ItemRecord::id)
              .toList();
      assertThat(halves)
          .map(id -> seat.bag().amountOf(id) + "@" + seat.bag().cellOf(id))
          .containsExactly("3@0", "2@7");
      assertThat(seat.heard(InventoryInfo.class).get(2).replaced())
          .containsExactly(new InventoryInfo.Pair(halves.get(0), whole));

      seat.send(InventoryRequest.of(halves.get(0), InventoryRequest.MERGE, halves.get(1)));
      int tea = halves.get(1);
      assertThat(seat.bag().amountOf(tea)).isEqualTo(5);

      int mount = seat.item("mount_snail_whistle").id();
      seat.send(InventoryRequest.of(mount, InventoryRequest.MOVE_TO_CELL, 7));
      assertThat(List.of(seat.bag().cellOf(mount), seat.bag().cellOf(tea))).containsExactly(7, 1);

      seat.send(InventoryRequest.of(tea, InventoryRequest.PUT + 2))
          .send(new UseNamedItem(TEA))
          .send(InventoryRequest.of(mount, InventoryRequest.DESTROY));
      assertThat(last(seat).bank()).containsExactly(new InventoryInfo.Pair(tea, 0));
      assertThat(last(seat).bag()).isEmpty();
      assertThat(seat.bag().amountOf(tea)).isEqualTo(5);
    }
  }

  @Test
  void aRefusedMoveIsAnsweredWithWhereThingsReallyAre() {
    try (Table table = new Arena().open(data)) {
      Seat seat = table.enter("Ann");
      table.operate("give Ann mage_acorn_cap");
      table.operate("give Ann warrior_fern_mantle");
      InventoryInfo before = last(seat);
      int tea = seat.item(TEA).id();
      for (InventoryRequest wish :
          List.of(
              InventoryRequest.of(seat.item("mage_acorn_cap").id(), InventoryRequest.EQUIP),
              InventoryRequest.of(seat.item("warrior_fern_mantle").id(), InventoryRequest.EQUIP),
              InventoryRequest.of(tea, InventoryRequest.MOVE_TO_SLOT, 0),
              InventoryRequest.of(tea, InventoryRequest.MOVE_TO_CELL, 21),
              InventoryRequest.of(tea, InventoryRequest.PUT + 1),
              InventoryRequest.of(tea, InventoryRequest.SPLIT, 5, 9),
              InventoryRequest.of(tea, InventoryRequest.SPLIT, -1, 9),
              InventoryRequest.of(tea, InventoryRequest.MERGE, tea),
              InventoryRequest.of(tea, 0x11))) {
        seat.heard.clear();
        assertThat(seat.send(wish).heard(InventoryInfo.class)).containsExactly(before);
      }
    }
  }

  @Test
  void wornGearChangesTheNumbersAndShowsToOthers() {
    try (Table table = new Arena().withDummy(2, 0).open(data)) {
      Seat ann = table.enter("Ann", CharClass.RANGER);
      Seat bob = table.enter("Bob");
      assertThat(ann.bag().slotsOf(ann.item("ranger_reed_bow").id())).containsExactly(5, 6);
      assertThat(ann.world().arrival().armament()).isEqualTo(5);

      table.operate("level Ann 60");
      table.operate("give Ann ranger_reed_bow");
      KnownActor dummy = ann.sees(KnownActor.Kind.CREATURE).get(0);
      ann.cast("ranger_dart", dummy)
          .send(
              InventoryRequest.of(ann.input.gearInBag().orElseThrow().id(), InventoryRequest.EQUIP))
          .cast("ranger_dart", dummy);
      List<Hit> hits = ann.heard(Hit.class);
      assertThat(hits.get(1).damage() - hits.get(0).damage())
          .as("1.5 for each of the new bow's levels")
          .isGreaterThan(50);

      table.operate("give Ann ranger_acorn_cap");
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
    try (Table table = new Arena().withDummy(2, 0).open(data)) {
      Seat seat = table.enter("Ann").send(new UseNamedItem("mount_snail_whistle"));
      assertThat(seat.self().effects())
          .map(EffectElement::duration)
          .as("the item's time, not the effect's")
          .containsExactly(25);
      assertThat(seat.pass(1).self().effects())
          .map(EffectElement::duration)
          .containsExactly(900_000);
      assertThat(seat.input.effectsOn(seat.self())).containsExactly("ride_mount_snail");
      assertThat(
              seat.cast("warrior_thump", seat.sees(KnownActor.Kind.CREATURE).get(0))
                  .self()
                  .effects())
          .isEmpty();

      seat.send(
          InventoryRequest.of(seat.item("mount_snail_whistle").id(), InventoryRequest.DESTROY));
      assertThat(seat.send(new UseNamedItem("mount_snail_whistle")).self().effects()).isEmpty();
    }
  }

  private static InventoryInfo last(Seat seat) {
    List<InventoryInfo> all = seat.heard(InventoryInfo.class);
    return all.get(all.size() - 1);
  }
}
