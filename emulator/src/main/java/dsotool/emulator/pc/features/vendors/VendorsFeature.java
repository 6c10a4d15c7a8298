package dsotool.emulator.pc.features.vendors;

import dsotool.db.map.GameMap;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.vendor.ShopRequest;
import dsotool.protocol.pc.command.vendor.Transaction;
import java.util.ArrayList;
import java.util.Optional;

/** Opens shops, and takes a client's deals. */
public final class VendorsFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.events().listen(WorldEvent.ItemUsed.class, Upgrades::use);
    registry.router().route(ShopRequest.class, VendorsFeature::open);
    registry.router().route(Transaction.class, VendorsFeature::settle);
    registry.present(Trade.SoldChanged.class, VendorPresenter::sendSold);
    registry.present(
        Upgrades.RoomAdded.class, (client, event) -> VendorPresenter.sendUpgrades(client));
    registry.onArrival(ArrivalStage.QUESTS, VendorPresenter::sendUpgrades);
    registry.onArrival(ArrivalStage.QUESTS, client -> client.send(VendorPresenter.NO_TIMED_OFFERS));
  }

  private static void open(PlayerClient client, ShopRequest request) {
    Optional<String> shop =
        request.byName()
            ? Optional.of(request.shop())
            : client.map().scene().npc(request.npc()).map(GameMap.Npc::shop);
    shop.flatMap(name -> Trade.with(client.player(), name))
        .ifPresent(
            trade -> VendorPresenter.sendShop(client, trade, request.byName() ? 0 : request.npc()));
  }

  private static void settle(PlayerClient client, Transaction transaction) {
    Player player = client.player();
    Trade.Order order = new Trade.Order(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Transaction.Deal deal : transaction.deals().stream().flatMap(Optional::stream).toList()) {
      switch (deal.kind()) {
        case Transaction.Deal.SELL -> order.sell().add(deal.item());
        case Transaction.Deal.BUY_BACK -> order.buyBack().add(deal.item());
        default -> order.buy().add(deal.offer());
      }
    }
    // An upgrade comes alone, and is one whichever shop the client names.
    if (transaction.deals().size() == 1
        && order.buy().size() == 1
        && Upgrades.isUpgrade(order.buy().get(0))) {
      Upgrades.buy(player, order.buy().get(0));
    } else {
      Trade.with(player, transaction.shop())
          .ifPresentOrElse(trade -> trade.settle(order), player::refuseInventoryChange);
    }
  }
}
