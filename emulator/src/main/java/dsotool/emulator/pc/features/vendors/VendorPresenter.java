package dsotool.emulator.pc.features.vendors;

import dsotool.db.template.Item;
import dsotool.db.template.LevelRange;
import dsotool.db.template.Price;
import dsotool.db.template.Rarity;
import dsotool.db.template.Ware;
import dsotool.emulator.pc.view.ItemCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.vendor.ShopOffers;
import dsotool.protocol.pc.command.vendor.SpecialOffer;
import dsotool.protocol.pc.command.vendor.TimedOffersInfo;
import dsotool.protocol.pc.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells a client what is for sale. No discount is ever sent. */
final class VendorPresenter {
  static final TimedOffersInfo NO_TIMED_OFFERS = new TimedOffersInfo(0, List.of());

  private VendorPresenter() {}

  /** {@code npc} is 0 for a shop that was opened by name. */
  static void sendShop(PlayerClient client, Trade trade, int npc) {
    List<ShopOffers.Line> lines = trade.wares().stream().map(VendorPresenter::line).toList();
    client.send(NO_TIMED_OFFERS);
    client.sendAbout(
        npc,
        new ShopOffers(
            trade.vendor().id(),
            false,
            trade.vendor().buys(),
            lines.stream().map(Optional::of).toList(),
            List.of(),
            lines.stream().map(ShopOffers.Line::category).distinct().toList(),
            sold(client)));
  }

  static void sendSold(PlayerClient client, Trade.SoldChanged event) {
    client.sendGeneral(
        new ShopOffers(
            event.vendor().id(),
            true,
            event.vendor().buys(),
            List.of(),
            List.of(),
            List.of(),
            sold(client)));
  }

  static void sendUpgrades(PlayerClient client) {
    client.sendGeneral(
        SpecialOffer.ofUpgrades(
            Upgrades.next(client.player(), Storage.BAG).map(VendorPresenter::brief),
            Upgrades.next(client.player(), Storage.BANK).map(VendorPresenter::brief)));
  }

  private static List<ItemRecord> sold(PlayerClient client) {
    return Trade.soldBy(client.player()).stream()
        .map(item -> ItemCommands.record(item, Vec3.ZERO, client.map().data()))
        .toList();
  }

  private static ShopOffers.Line line(Ware ware) {
    Price price = ware.price();
    List<Integer> prices = new ArrayList<>(List.of(price.andermant(), (int) price.gold()));
    Stream.of(Price.BADGES, Price.GLYPHS, Price.DRAKEN, Price.LEGACY)
        .forEach(currency -> prices.add(price.others().getOrDefault(currency, 0L).intValue()));
    prices.add(ware.ownPrice());
    return new ShopOffers.Line(
        ware.id(),
        prices,
        ware.amount(),
        ware.difficulty(),
        0,
        ware.conditions().levels().min(),
        highestLevel(ware),
        ShopOffers.Line.NO_FLAGS,
        false,
        rarity(ware),
        ShopOffers.categoryOf(ware.category()),
        ware.icon(),
        ware.iconConfiguration(),
        item(ware),
        ShopOffers.Extras.NONE);
  }

  private static SpecialOffer.Brief brief(Ware ware) {
    return new SpecialOffer.Brief(
        ware.id(),
        ware.price().andermant(),
        (int) ware.price().gold(),
        item(ware),
        ware.amount(),
        ware.difficulty(),
        rarity(ware),
        ShopOffers.categoryOf(ware.category()),
        List.of(),
        List.of(),
        ware.icon(),
        ware.iconConfiguration(),
        ware.conditions().levels().min(),
        highestLevel(ware),
        false,
        false);
  }

  /** As its row has it. */
  private static int highestLevel(Ware ware) {
    int highest = ware.conditions().levels().max();
    return highest == LevelRange.UNLIMITED ? 0 : highest;
  }

  private static int rarity(Ware ware) {
    return ware.rarity().orElse(Rarity.COMMON).number();
  }

  private static String item(Ware ware) {
    return ware.item().map(Item::id).orElse("");
  }
}
