package dsotool.emulator.pc.features.vendors;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.db.template.Ware;
import dsotool.emulator.pc.world.Parts;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Purchases;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TradeTest {
  private final TestWorld world = new TestWorld(PcTestServer.SAMPLE, PcTestServer.HUB);
  private final Player warrior = world.enter(CharClass.WARRIOR);

  @BeforeEach
  void goShopping() {
    world.visit(warrior, "s02_tea_seller");
    world.operate(warrior, "pay 100");
  }

  @Test
  void aShopShowsWhatSuitsThePlayer() {
    assertThat(shop().wares())
        .map(Ware::id)
        .containsExactly("offer_tea", "offer_oil", "offer_essence", "offer_amber", "offer_luck");

    world.operate(warrior, "level 3");
    world.operate(warrior, "quest finish s02-oil");

    assertThat(shop().wares()).map(Ware::id).endsWith("offer_cap", "offer_recipe");
    buy("offer_recipe");
    assertThat(shop().wares()).map(Ware::id).as("it is sold once").doesNotContain("offer_recipe");
  }

  @Test
  void anNpcsShopIsOpenOnlyBesideIt() {
    world.map.teleport(warrior, new Spot(new Point(0, 0, 0), 0));

    assertThat(Trade.with(warrior, "s02_teas")).isEmpty();
    assertThat(Trade.with(warrior, "global_rc_trader")).isPresent();
  }

  @Test
  void everyPriceOfAnOfferIsCharged() {
    buy("offer_essence", "OFFER_OIL");

    assertThat(List.of(warrior.wallet().gold(), (long) warrior.wallet().andermant()))
        .containsExactly(72L, 97L);
    assertThat(
            List.of(
                TestWorld.count(warrior, "essence_green"), TestWorld.count(warrior, "lamp_oil")))
        .containsExactly(100, 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "offer_amber",
        "offer_luck",
        "offer_gift",
        "offer_cap",
        "offer_feast",
        "offer_bag",
        "nothing"
      })
  void oneDealThatCannotBeMadeStopsThemAll(String offer) {
    Parts before = warrior.parts();

    buy("offer_oil", offer);

    assertThat(warrior.parts()).isEqualTo(before);
  }

  @Test
  void whatFindsNoRoomIsNotCharged() {
    world.operate(warrior, "pay 10000");
    world.operate(warrior, "level 3");
    Parts before = warrior.parts();

    buy(Collections.nCopies(22, "offer_cap").toArray(String[]::new));

    assertThat(warrior.parts()).isEqualTo(before);
  }

  @Test
  void aSaleIsBoughtBackOnceAtItsOwnPrice() {
    int oil = world.give(warrior, "lamp_oil").id();

    shop().settle(new Trade.Order(List.of(), List.of(oil), List.of()));
    assertThat(warrior.wallet().gold()).as("6 x 0.25, rounded").isEqualTo(102);
    for (int time = 0; time < 2; time++) {
      shop().settle(new Trade.Order(List.of(), List.of(), List.of(oil)));
    }

    assertThat(warrior.wallet().gold()).isEqualTo(100);
    assertThat(TestWorld.count(warrior, "lamp_oil")).isOne();
  }

  @Test
  void whatIsWornOrBelongsToAQuestOrIsNamedTwiceIsNotSold() {
    int oil = world.give(warrior, "lamp_oil").id();
    List<Integer> others =
        List.of(
            oil,
            world.give(warrior, "q_shed_key").id(),
            TestWorld.item(warrior, "warrior_cudgel").id());
    Parts before = warrior.parts();

    others.forEach(
        other -> shop().settle(new Trade.Order(List.of(), List.of(oil, other), List.of())));

    assertThat(warrior.parts()).isEqualTo(before);
  }

  @Test
  void onlyTheNextUpgradeIsSold() {
    upgrade(
        "misc_bag_extension_02",
        "misc_bag_extension_01",
        "misc_bank_extension_01",
        "quickbar_9",
        "quickbar_9");
    world.give(warrior, "bag_extension");
    world.use(warrior, "bag_extension");

    assertThat(warrior.wallet().andermant()).isEqualTo(100 - 30 - 20 - 10);
    assertThat(Stream.of(Storage.BAG, Storage.BANK).map(warrior.inventory().room()::cells))
        .containsExactly(35, 25);
    assertThat(warrior.get(Purchases.KEY).actionBars(world.map.data().market())).isEqualTo(9);
    assertThat(TestWorld.count(warrior, "bag_extension")).isZero();
  }

  private void upgrade(String... offers) {
    for (String offer : offers) {
      Upgrades.buy(warrior, offer);
      world.pass(0.1);
    }
  }

  private void buy(String... offers) {
    shop().settle(new Trade.Order(List.of(offers), List.of(), List.of()));
    world.pass(0.1);
  }

  private Trade shop() {
    return Trade.with(warrior, "s02_teas").orElseThrow();
  }
}
