package dsotool.emulator.pc.features.inventory;

import dsotool.db.GameData;
import dsotool.db.template.Item;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.world.Events;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.UseNamedItem;

/** A character's items: kept, moved about, worn and used. */
public final class InventoryFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.store(new ItemRows(registry.data()));

    Events events = registry.events();
    events.listen(WorldEvent.Entering.class, event -> GearStats.update(event.player()));
    events.listen(
        WorldEvent.CastAccepted.class, event -> InventoryService.dismount(event.player()));
    events.listen(
        WorldEvent.InventoryChanged.class,
        event -> {
          if (!event.player().inventory().worn().equals(event.before().worn())) {
            GearStats.update(event.player());
          }
        });

    registry.router().route(InventoryRequest.class, InventoryHandler::handle);
    registry
        .router()
        .route(
            UseNamedItem.class,
            (client, use) ->
                InventoryService.use(
                    client.player(), item -> item.template().equalsIgnoreCase(use.template())));

    registry.present(WorldEvent.InventoryChanged.class, InventoryPresenter::sendChanges);
    registry.onArrival(ArrivalStage.ITEMS, InventoryPresenter::sendWhole);
    registry.onArrival(ArrivalStage.SECOND_COPY, InventoryPresenter::sendPlaces);
    registry.onConsole("give PLAYER ITEM [COUNT]", InventoryFeature::give);
  }

  private static String give(Player player, ConsoleArguments words) {
    GameData data = player.map().data();
    Item item = words.lookUp("item", data.items()::find, data.items()::ids);
    int count = words.count(10_000);
    int given = InventoryService.give(player, item, count);
    return "Gave "
        + player.name()
        + " "
        + given
        + " "
        + item.id()
        + (given < count ? "; the bag is full." : ".");
  }
}
