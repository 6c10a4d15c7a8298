package dsotool.emulator.pc.features.consumables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.db.grammar.Stat;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Damage;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Place;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConsumablesTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(3);

  @Test
  void onlyTheEssenceInUseCountsAndEachCastUsesOne() {
    OwnedItem spare = world.give(warrior, "essence_green 9");
    warrior.changeInventory(
        inventory -> inventory.move(spare.id(), Place.worn(GearSlots.SPARE_ESSENCE)));
    world.wear(warrior, "essence_green 2");
    Creature dummy = world.dummy(2, 0);

    IntStream.range(0, 3).forEach(i -> world.cast(warrior, "warrior_thump", dummy));

    assertThat(world.hits).map(Damage::amount).containsExactly(125, 125, 100);
    assertThat(TestWorld.count(warrior, "essence_green")).isEqualTo(9);
  }

  @Test
  void aPotionThatIsKeptOutIsNotUsedUpAndAnotherOustsItsRival() {
    List.of("potion_tonic 2", "potion_wits", "potion_luck")
        .forEach(what -> world.give(warrior, what));

    List.of("potion_tonic", "potion_tonic", "potion_wits", "potion_luck")
        .forEach(potion -> world.use(warrior, potion));

    assertThat(TestWorld.effectsOn(warrior)).containsExactly("tonic_of_bark", "elixir_of_luck");
    assertThat(TestWorld.count(warrior, "potion_tonic")).isOne();
  }

  @Test
  void aSavedEffectPausesOrRunsOnWhileItsHolderIsAway() {
    for (String potion : List.of("potion_tonic", "potion_wits")) {
      world.give(warrior, potion);
      world.use(warrior, potion);
    }
    world.operate(warrior, "effect gloating 900");
    world.pass(10);

    Player back = world.reenter(warrior, 500);

    assertThat(back.effects())
        .extracting(effect -> effect.template().id(), effect -> effect.spec().duration() / 25)
        .containsExactly(tuple("tonic_of_bark", 590), tuple("elixir_of_wits", 90));
    assertThat(back.stat(Stat.EXPERIENCE_GAIN)).isEqualTo(1.5);
    assertThat(TestWorld.effectsOn(world.reenter(back, 91))).containsExactly("tonic_of_bark");
  }
}
