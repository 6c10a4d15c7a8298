package dsotool.emulator.pc.features.inventory;

import dsotool.db.GameData;
import dsotool.db.template.Item;
import dsotool.db.template.Rarity;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.ItemFactory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.protocol.pc.command.item.InventoryRequest;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A character's items: kept, moved about and worn. */
public final class InventoryFeature implements Feature {
  private static final int MAX_GIVEN = 10_000;
  private static final int HIGHEST_TIER = 100;

  @Override
  public void install(FeatureRegistry registry) {
    registry.store(new ItemRows(registry.data()));
    registry.router().route(InventoryRequest.class, InventoryHandler::handle);

    registry.present(WorldEvent.InventoryChanged.class, InventoryPresenter::sendRecords);
    registry.present(WorldEvent.InventorySettled.class, InventoryPresenter::sendPlacesAndUpdates);
    registry.onArrival(ArrivalStage.ITEMS, InventoryPresenter::sendWhole);
    registry.onArrival(ArrivalStage.SECOND_COPY, InventoryPresenter::sendPlaces);
    registry.onConsole("give PLAYER ITEM [COUNT [RARITY [TIER]]]", InventoryFeature::give);
  }

  private static String give(Player player, ConsoleArguments words) {
    GameData data = player.map().data();
    Item item = words.lookUp("item", data.items()::find, data.items()::ids);
    int count = words.count(MAX_GIVEN);
    Optional<Rarity> rarity =
        words.remaining() == 0
            ? Optional.empty()
            : Optional.of(
                words.lookUp(
                    "rarity",
                    Rarity::parse,
                    () ->
                        Stream.of(Rarity.values())
                            .map(each -> each.name().toLowerCase(Locale.ROOT))
                            .toList()));
    int tier = words.remaining() == 0 ? 0 : (int) words.number("tier", 0, HIGHEST_TIER);

    ItemFactory factory = player.itemFactory();
    int given = 0;
    while (given < count) {
      OwnedItem stack =
          factory
              .stacks(
                  item,
                  Math.min(count - given, GearSlots.stackLimit(item)),
                  player.level(),
                  rarity.orElseGet(() -> factory.rarityOf(item, player.map().difficulty())),
                  tier)
              .get(0);
      if (!player.changeInventory(inventory -> inventory.add(stack))) {
        break;
      }
      given += stack.amount();
    }
    return "Gave "
        + player.name()
        + " "
        + given
        + " "
        + item.id()
        + (given < count ? "; the bag is full." : ".");
  }
}
