package dsotool.emulator.pc.features.rewards;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.ActorCommands;
import dsotool.emulator.pc.view.ItemCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Drop;
import dsotool.emulator.pc.world.Drops;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.protocol.pc.command.item.DiscardItem;
import dsotool.protocol.pc.command.item.NewItem;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.item.PickupItem;
import dsotool.protocol.pc.command.session.Notice;
import java.util.List;

/** Rewards kills, and lets players pick up what falls. */
public final class RewardsFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    Rewards rewards = new Rewards(registry.data());
    registry.events().listen(WorldEvent.Killed.class, rewards::onKill);
    registry.events().listen(WorldEvent.PropUsed.class, rewards::onUse);
    registry
        .router()
        .route(PickupItem.class, (client, pickup) -> client.player().drops().pickUp(pickup.item()));
    registry.present(Drops.Dropped.class, RewardsFeature::show);
    registry.present(Drops.Gone.class, RewardsFeature::hide);
  }

  private static void show(PlayerClient client, Drops.Dropped event) {
    Drop drop = event.drop();
    client.sendGeneral(
        new NewItem(
            ItemCommands.record(
                drop.item(), ActorCommands.vec(drop.position()), client.map().data())));
  }

  private static void hide(PlayerClient client, Drops.Gone event) {
    OwnedItem item = event.drop().item();
    client.sendGeneral(new DiscardItem(item.id(), event.pickedUp()));
    if (event.pickedUp() && event.drop().kind() == Drop.Kind.COINS) {
      client.send(
          new Notice(
              Notice.MONEY_PICKED_UP,
              List.of(
                  new Notice.Param(Notice.Param.NUMBER, 0, ""),
                  new Notice.Param(Notice.Param.NUMBER, item.amount(), ""),
                  new Notice.Param(Notice.Param.ITEM, item.id(), ""),
                  new Notice.Param(Notice.Param.TEXT, 0, item.template()))));
    } else if (event.pickedUp()) {
      client.send(new PickupInfo(item.template()));
    }
  }
}
