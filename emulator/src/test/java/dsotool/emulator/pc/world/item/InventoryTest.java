package dsotool.emulator.pc.world.item;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.db.template.Item;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class InventoryTest {
  private static final GameData DATA = ClientData.loadSample();
  private static final List<Storage> STORAGES = List.of(Storage.values());
  private static final List<String> KINDS =
      List.of(
          "ranger_reed_bow",
          "warrior_cudgel",
          "warrior_buckler",
          "ring_of_woven_grass",
          "potion_moss_tea",
          "potion_moss_tea",
          "warrior_acorn_cap");

  @Property(seed = "4", tries = 100)
  void noRunOfWishesLosesDoublesOrMisplacesAnItem(@ForAll long seed) {
    Random random = new Random(seed);
    ItemIds ids = new ItemIds(1, List.of());
    Inventory inventory = Inventory.restore(DATA.items(), Room.SMALLEST, List.of());
    Map<String, Integer> expected = new HashMap<>();
    for (int step = 0; step < 200; step++) {
      Inventory before = inventory;
      List<Held> held = List.copyOf(before.held());
      IntSupplier anyId =
          () -> held.isEmpty() ? 0 : held.get(random.nextInt(held.size())).item().id();
      int id = anyId.getAsInt();
      Place anywhere =
          new Place(STORAGES.get(random.nextInt(STORAGES.size())), random.nextInt(-1, 23));
      String kind = KINDS.get(random.nextInt(KINDS.size()));
      OwnedItem fresh =
          OwnedItem.plain(
              ids.next(before::usesId),
              kind,
              kind.startsWith("potion") ? random.nextInt(1, 100) : 1,
              1,
              Instant.EPOCH);
      int operation = random.nextInt(11);
      Optional<Inventory> after =
          switch (operation) {
            case 0, 1 -> before.add(fresh);
            case 2 -> before.useUp(id, 1);
            case 3 -> before.put(id, anywhere.storage());
            case 4, 5 -> before.equip(id, anyId.getAsInt());
            case 6, 7 -> before.move(id, anywhere);
            case 8 -> before.merge(id, anyId.getAsInt());
            case 9 ->
                before.split(id, random.nextInt(-1, 60), anywhere, () -> ids.next(before::usesId));
            default -> Optional.of(before.sorted());
          };
      if (after.isPresent() && operation <= 2) {
        expected.merge(
            operation == 2 ? before.find(id).orElseThrow().item().template() : kind,
            operation == 2 ? -1 : fresh.amount(),
            (a, b) -> a + b == 0 ? null : a + b);
      }
      inventory = after.orElse(before);
      assertThat(
              inventory.held().stream()
                  .map(Held::item)
                  .collect(Collectors.toMap(OwnedItem::template, OwnedItem::amount, Integer::sum)))
          .isEqualTo(expected);
      checkPlaces(inventory);
    }
    assertThat(Inventory.restore(DATA.items(), Room.SMALLEST, inventory.toSave()).toSave())
        .isEqualTo(inventory.toSave());
  }

  @Test
  void aTwoHandedWeaponSendsBothHandsToTheBagOrIsRefused() {
    List<Held> armed =
        List.of(
            held(1, "warrior_cudgel", Place.worn(5)),
            held(2, "warrior_buckler", Place.worn(6)),
            held(3, "ranger_reed_bow", new Place(Storage.BAG, 4)));
    assertThat(
            Inventory.restore(DATA.items(), Room.SMALLEST, armed).equip(3, 0).orElseThrow().held())
        .map(Held::place)
        .containsExactly(new Place(Storage.BAG, 4), new Place(Storage.BAG, 0), Place.worn(5));

    List<Held> full = new ArrayList<>(armed);
    IntStream.range(0, 21)
        .filter(cell -> cell != 4)
        .forEach(
            cell -> full.add(held(10 + cell, "potion_moss_tea", new Place(Storage.BAG, cell))));
    assertThat(Inventory.restore(DATA.items(), Room.SMALLEST, full).equip(3, 0)).isEmpty();
  }

  @Test
  void whatOtherDataSavedIsKeptEvenIfItIsUnknownOrOutOfPlace() {
    Held unknown = held(1, "from_another_build", new Place(Storage.BAG, 0));
    Inventory inventory =
        Inventory.restore(
            DATA.items(),
            Room.SMALLEST,
            List.of(unknown, held(2, "warrior_cudgel", Place.worn(0))));
    assertThat(inventory.held()).map(Held::place).containsExactly(new Place(Storage.BAG, 0));
    assertThat(inventory.toSave()).hasSize(2).contains(unknown);
  }

  private static void checkPlaces(Inventory inventory) {
    List<Place> filled = new ArrayList<>();
    for (Held held : inventory.held()) {
      Item template = inventory.templateOf(held.item());
      Place place = held.place();
      assertThat(place.cell()).isBetween(0, inventory.room().cells(place.storage()) - 1);
      assertThat(held.item().amount()).isBetween(1, template.id().startsWith("potion") ? 99 : 1);
      filled.add(place);
      if (place.storage() == Storage.WORN) {
        Map<String, List<Integer>> slots =
            Map.of(
                "ranger_reed_bow",
                List.of(5),
                "warrior_cudgel",
                List.of(5),
                "warrior_buckler",
                List.of(6),
                "ring_of_woven_grass",
                List.of(8, 9),
                "warrior_acorn_cap",
                List.of(0),
                "potion_moss_tea",
                List.of(37, 38, 39, 40));
        assertThat(place.cell()).isIn(slots.get(template.id()));
        if (template.isTwoHanded()) {
          filled.add(Place.worn(6));
        }
      }
    }
    assertThat(filled).doesNotHaveDuplicates();
  }

  private static Held held(int id, String template, Place place) {
    return new Held(OwnedItem.plain(id, template, 1, 1, Instant.EPOCH), place);
  }
}
