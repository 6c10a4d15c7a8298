package dsotool.emulator.pc.features;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.template.Price;
import dsotool.db.template.Rarity;
import dsotool.db.template.Talent;
import dsotool.emulator.pc.features.crafting.Workbench;
import dsotool.emulator.pc.features.gems.Sockets;
import dsotool.emulator.pc.features.talents.TalentService;
import dsotool.emulator.pc.features.talents.Talents;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * No order of crafting, socketing, melting, equipping and resetting makes or loses anything. The
 * books are kept here, by the prices in the sample's tables.
 */
class ConservationTest {
  private static final int LEVEL = 10;
  private static final int SKILL_POINTS = 18;
  private static final Talent.Category SKILL = Talent.Category.SKILL;

  private TestWorld world;
  private Player player;
  private TalentService talents;
  private Random random;

  @Property(seed = "1", tries = 40)
  void nothingIsMadeOrLost(@ForAll Random choices) {
    random = choices;
    world = new TestWorld();
    player = world.fighter(LEVEL);
    talents = new TalentService(player);
    // The bag is all but full, so that some changes find no room.
    List.of(
            "gem_amber_chip 40",
            "gem_flint 3",
            "moss_tuft 31",
            "warrior_base_cap 6 rare",
            "unique_thistle_maul 3",
            "set_hedge_belt 6")
        .forEach(what -> world.give(player, what));
    world.operate(player, "pay 4000");
    long chips = chips();
    long tufts = tufts();
    long worth = glyphsOfGear();
    Set<String> happened = new HashSet<>();

    for (int step = 0; step < 300; step++) {
      long gold = player.wallet().gold();
      int andermant = player.wallet().andermant();
      Ledger before = ledger();
      int preset = player.get(Talents.KEY).tree(SKILL).preset();
      boolean reset = act();
      world.pass(0.08);

      Ledger after = ledger();
      long ambers = after.ambers - before.ambers;
      int paidAndermant =
          andermant
              - player.wallet().andermant()
              - (after.socketWorth - before.socketWorth > 0
                  ? after.socketWorth - before.socketWorth
                  : 0);
      long refund =
          reset && preset == player.get(Talents.KEY).tree(SKILL).preset()
              ? Math.round(312.5 * (before.spent - after.spent))
              : 0;
      assertThat(gold - player.wallet().gold())
          .isEqualTo(
              refund
                  + 5 * (after.teas - before.teas) / 3
                  + (paidAndermant == 0 ? 100 * ambers : 0));
      assertThat((long) paidAndermant).isIn(0L, 2 * ambers);
      assertThat(List.of(chips(), tufts(), count("gem_flint"))).containsExactly(chips, tufts, 3L);
      assertThat(glyphsOfGear() + player.wallet().balance(Price.GLYPHS)).isEqualTo(worth);
      assertThat(after.spent + talents.pointsLeft(SKILL)).isEqualTo(SKILL_POINTS);
      assertThat(List.of(player.wallet().gold(), (long) talents.pointsLeft(SKILL)))
          .allMatch(left -> left >= 0);
      if (!after.equals(before)) {
        happened.add(after.toString());
      }
    }
    assertThat(happened).as("changes that were made").hasSizeGreaterThan(5);
  }

  /** {@code socketWorth} is what all the sockets would have cost. */
  private record Ledger(long ambers, long teas, int socketWorth, int spent) {}

  /** True for a reset. */
  private boolean act() {
    switch (random.nextInt(11)) {
      case 0 ->
          Workbench.craft(
              player,
              pick(world.map.data().workshop().recipes().all()),
              random.nextInt(4),
              List.of(anyItem()),
              pick(List.of(Workbench.Payment.values())));
      case 1, 2 ->
          Sockets.insert(
              player,
              anyItem(item -> item.template().startsWith("gem")),
              anyItem(),
              random.nextInt(3));
      case 3 -> Sockets.remove(player, anyItem(), random.nextInt(3));
      case 4 -> Sockets.add(player, anyItem());
      case 5 -> Workbench.melt(player, List.of(anyItem(), anyItem()));
      case 6 -> player.changeInventory(inventory -> inventory.equip(anyItem(), 0));
      case 7 ->
          player.changeInventory(
              inventory ->
                  inventory.put(anyItem(), pick(List.of(Storage.BAG, Storage.BAG, Storage.BANK))));
      case 8 -> talents.raise(pick(world.map.data().talents().all().ids()), random.nextInt(4));
      case 9 -> talents.usePreset(SKILL, random.nextInt(3));
      default -> {
        talents.reset(
            SKILL, player.get(Talents.KEY).tree(SKILL).preset(), talent -> random.nextInt(3) == 0);
        return true;
      }
    }
    return false;
  }

  private Ledger ledger() {
    Map<Rarity, Integer> firstSocket = Map.of(Rarity.RARE, 5, Rarity.UNIQUE, 10, Rarity.SET, 10);
    int sockets =
        items()
            .mapToInt(
                item ->
                    firstSocket.getOrDefault(item.rarity(), 0)
                        * item.gems().size()
                        * (item.gems().size() + 1)
                        / 2)
            .sum();
    Talents own = player.get(Talents.KEY);
    int spent =
        own.chosen(world.map.data().talents(), SKILL, own.tree(SKILL).preset()).entrySet().stream()
            .mapToInt(each -> each.getKey().pointsFor(each.getValue()))
            .sum();
    return new Ledger(count("gem_amber"), count("potion_moss_tea"), sockets, spent);
  }

  private long chips() {
    return count("gem_amber_chip") + 3 * count("gem_amber");
  }

  /** In thirds, since two make three teas. */
  private long tufts() {
    return 3 * count("moss_tuft") + 2 * count("potion_moss_tea");
  }

  private long glyphsOfGear() {
    return items()
        .filter(item -> !item.rolls().isEmpty())
        .mapToLong(item -> 5L * LEVEL * item.rarity().number())
        .sum();
  }

  /** Loose or in a socket. */
  private long count(String template) {
    return TestWorld.count(player, template)
        + items().flatMap(OwnedItem::setGems).filter(template::equals).count();
  }

  private Stream<OwnedItem> items() {
    return player.inventory().held().stream().map(Held::item);
  }

  private int anyItem() {
    return anyItem(item -> true);
  }

  private int anyItem(Predicate<OwnedItem> test) {
    return pick(Stream.concat(Stream.of(0), items().filter(test).map(OwnedItem::id)).toList());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
