package dsotool.emulator.pc.features.talents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dsotool.db.grammar.Stat;
import dsotool.db.template.CharClass;
import dsotool.db.template.Price;
import dsotool.db.template.Talent;
import dsotool.db.template.TalentRules;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TalentsTest {
  private static final Talent.Category SKILL = Talent.Category.SKILL;

  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(10);
  private final TalentService talents = new TalentService(warrior);

  @Test
  void ranksCostMoreAndMore() {
    talents.raise("talent_heavy_hand", 4);

    assertThat(talents.pointsLeft(SKILL)).isEqualTo(18 - (1 + 2 + 4 + 6));
  }

  @Test
  void aSecondEffectTakesTheRanksAfterTheFirstAndActsThroughAVariable() {
    talents.raise("talent_fury", 1);
    assertThat(warrior.stat(Stat.MIN_DAMAGE)).isCloseTo(110, within(1e-9));

    talents.raise("talent_fury", 2);

    assertThat(stacks()).isEqualTo(Map.of("tal_fury", 1, "tal_fury_ranks", 2));
    assertThat(warrior.stat(Stat.MIN_DAMAGE)).isCloseTo(120, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({
    "WARRIOR, 10, talent_vigour, 6",
    "WARRIOR, 10, talent_vigour, 0",
    "WARRIOR, 10, talent_vigour, -1",
    "WARRIOR, 10, talent_vigour, 2147483647",
    "WARRIOR, 2, talent_vigour, 3",
    "WARRIOR, 2, talent_stunning, 1",
    "MAGE, 10, talent_heavy_hand, 1",
    "MAGE, 10, talent_lore, 1",
    "MAGE, 10, nonsense, 1"
  })
  void whatCannotBeTakenChangesNothing(CharClass charClass, int level, String talent, int ranks) {
    Player player = world.enter(charClass);
    world.operate(player, "level " + level);

    new TalentService(player).raise(talent, ranks);

    assertThat(player.get(Talents.KEY)).isEqualTo(Talents.NONE);
  }

  @Test
  void eachPresetHasItsOwnTalentsAndOnlyTwoAreFree() {
    talents.raise("talent_vigour", 3);

    talents.usePreset(SKILL, 2);
    talents.usePreset(SKILL, 4);
    assertThat(stacks()).isEqualTo(Map.of("tal_vigour", 3));
    talents.usePreset(SKILL, 1);
    assertThat(stacks()).isEmpty();
    assertThat(talents.pointsLeft(SKILL)).isEqualTo(18);
    talents.usePreset(SKILL, 0);
    assertThat(stacks()).isEqualTo(Map.of("tal_vigour", 3));
  }

  @Test
  void presetsAreBoughtInTurn() {
    for (int count : List.of(2, 1, 1, 2, 3)) {
      talents.buyPreset(count);
      world.pass(0.1);
    }
    talents.usePreset(SKILL, 5);

    assertThat(warrior.wallet().andermant()).isEqualTo(100 - 20 - 40);
    assertThat(warrior.get(Talents.KEY).tree(SKILL)).isEqualTo(new Talents.Tree(5, 2, 0));
  }

  @Test
  void aResetCostsGoldByLevelAndPoints() {
    talents.raise("talent_vigour", 3);
    world.operate(warrior, "pay 937");
    talents.reset(SKILL, 0, talent -> true);
    assertThat(stacks()).as("12.5 x 25 x 3, rounded up").isNotEmpty();

    world.operate(warrior, "pay 1");
    talents.reset(SKILL, 0, talent -> true);

    assertThat(stacks()).isEmpty();
    assertThat(warrior.wallet().gold()).isZero();
  }

  @Test
  void aDearResetIsRoundedDownToWholeGoldAndFameIsFree() {
    TalentRules rules = world.map.data().talents();

    assertThat(rules.resetPrice(SKILL, 100, 31).gold()).isEqualTo(968_750);
    assertThat(rules.resetPrice(SKILL, 100, 33).gold()).isEqualTo(1_030_000);
    assertThat(rules.resetPrice(Talent.Category.FAME, 100, 33)).isEqualTo(Price.FREE);
  }

  @Test
  void onlyAFameTalentCanBeGivenUp() {
    talents.addExperience(Talent.Category.FAME, 250);
    List.of("focus_renown", "talent_vigour").forEach(id -> talents.raise(id, 2));
    assertThat(stacks()).containsOnlyKeys("tal_renown", "tal_vigour");

    List.of("focus_renown", "talent_vigour").forEach(talents::giveUp);

    assertThat(stacks()).containsOnlyKeys("tal_vigour");
  }

  @Test
  void gearRaisesARankForAsLongAsItIsWorn() {
    talents.raise("talent_vigour", 5);
    OwnedItem ring = world.wear(warrior, "mythic_dew_ring");
    assertThat(stacks()).containsEntry("tal_vigour", 6);

    warrior.changeInventory(inventory -> inventory.destroy(ring.id()));

    assertThat(stacks()).containsEntry("tal_vigour", 5);
  }

  @Test
  void talentsOutlastDeathAndTravel() {
    talents.raise("talent_vigour", 5);
    world.operate(warrior, "effect refreshed 0 -99");

    assertThat(warrior.isAlive()).isFalse();
    assertThat(stacks()).containsOnlyKeys("tal_vigour");
    assertThat(world.reenter(warrior, 0).health()).isEqualTo(490 * 6 / 5);
  }

  private Map<String, Integer> stacks() {
    return warrior.effects().stream()
        .collect(Collectors.toMap(effect -> effect.template().id(), ActiveEffect::stacks));
  }
}
