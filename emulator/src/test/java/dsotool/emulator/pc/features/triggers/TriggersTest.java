package dsotool.emulator.pc.features.triggers;

import static dsotool.emulator.testing.pc.TestWorld.effectsOn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.db.template.MonsterStats;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Damage;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestWorld;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TriggersTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(5);

  @Test
  void anEntryWithNoChanceWaitsForWhatRaisesIt() {
    Creature dummy = world.dummy(2, 0);
    world.cast(warrior, "warrior_sweep", dummy);
    assertThat(effectsOn(dummy)).containsExactly("dented");

    world.operate(warrior, "talent talent_stunning 4");
    world.pass(1);
    world.cast(warrior, "warrior_sweep", dummy);

    assertThat(effectsOn(dummy)).containsExactly("dented", "dazed");
  }

  @Test
  void aGrantedRuleIsRolledOnceForAllThatACastHits() {
    world.grant(warrior, "SkillStatusEffect:addVE,sweep,exposed,C:0.5,D:1.5");
    List<Creature> dummies = List.of(world.dummy(2, 0), world.dummy(2, 1), world.dummy(2, -1));
    Set<Long> struck = new HashSet<>();

    for (int cast = 0; cast < 20; cast++) {
      world.cast(warrior, "warrior_sweep", dummies.get(0));
      struck.add(dummies.stream().filter(dummy -> effectsOn(dummy).contains("exposed")).count());
      world.pass(3);
    }

    assertThat(struck).containsExactlyInAnyOrder(0L, 3L);
  }

  @Test
  void whatTheCasterGetsForAHitComesOnceForACast() {
    world.grant(warrior, "ActorStatusEffect:addAE,dented,ON:Hit");
    world.dummy(2, 1);

    world.cast(warrior, "warrior_sweep", world.dummy(2, 0));

    assertThat(warrior.effects()).map(ActiveEffect::stacks).containsExactly(1);
  }

  @Test
  void aCriticalEntryTakesItsValueFromAVariable() {
    Creature dummy = world.dummy(3, 0);
    world.cast(warrior, "warrior_trample", dummy);
    assertThat(effectsOn(dummy)).isEmpty();

    world.grant(warrior, "CriticalValue:9999,absolute;ActorVariable:2,relative,trample_bleed");
    while (!world.hits.get(world.hits.size() - 1).is(Damage.Mark.CRITICAL)) {
      world.pass(5);
      world.start(warrior, "warrior_trample", dummy);
      world.pass(0.4);
    }
    world.pass(1);

    assertThat(world.hits.get(world.hits.size() - 1).amount()).as("-0.1, tripled").isEqualTo(30);
  }

  @Test
  void frostTurnsIntoAFreezeAtItsCapAndABlowOnItStings() {
    world.grant(
        warrior,
        "SkillStatusEffect:addVE,basic,frosted;SkillStatusEffect:addVE,basic,stung,ON:HitFrost");
    Creature dummy = world.dummy(2, 0);

    world.cast(warrior, "warrior_thump", dummy);
    world.cast(warrior, "warrior_thump", dummy);
    assertThat(world.hits)
        .extracting(Damage::amount, Damage::style)
        .containsExactly(tuple(100, ""), tuple(100, ""), tuple(50, "DamageDoneAndermagic"));
    assertThat(effectsOn(dummy)).containsExactly("frosted");

    world.cast(warrior, "warrior_thump", dummy);
    assertThat(effectsOn(dummy)).containsExactly("frozen");
  }

  @Test
  void aMarkedVictimTakesMoreFromTheSkillsThatAreNamed() {
    world.grant(warrior, "SkillStatusEffect:addVE,basic,exposed");
    Creature dummy = world.dummy(2, 0);

    List.of("warrior_thump", "warrior_thump", "warrior_sweep")
        .forEach(skill -> world.cast(warrior, skill, dummy));

    assertThat(world.hits).map(Damage::amount).containsExactly(100, 150, 100);
  }

  @Test
  void anEffectForItsCauserLandsThereFromAVictimList() {
    world.grant(warrior, "SkillStatusEffect:addVE,basic,second_wind,D:5");
    Creature dummy = world.dummy(2, 0);

    world.cast(warrior, "warrior_thump", dummy);

    assertThat(List.of(effectsOn(warrior), effectsOn(dummy)))
        .containsExactly(List.of("second_wind"), List.of());
  }

  @Test
  void aKillLaysItsEffectWhereTheVictimFell() {
    world.grant(warrior, "ActorStatusEffect:addLE,ember_patch,ON:Kill,$0:-1");
    Creature bystander = world.dummy(4.5, 0);

    world.cast(
        warrior, "warrior_thump", world.dummy(new MonsterStats(1, 0, 0, 0, 0, Map.of(), 0), 2));

    assertThat(effectsOn(bystander)).containsExactly("scorched");
  }

  @Test
  void lowHealthStartsAnEffectThatRecoveryEnds() {
    world.grant(warrior, "ActorStatusEffect:addAE,cornered,ON:LowHealth,OFF:NotLowHealth");

    world.operate(warrior, "effect refreshed 0 -0.6");
    assertThat(effectsOn(warrior)).isEmpty();
    world.operate(warrior, "effect refreshed 0 -0.2");
    assertThat(effectsOn(warrior)).containsExactly("cornered");
    world.pass(4);
    assertThat(effectsOn(warrior)).isEmpty();
  }

  @Test
  void onlyResourceThatIsReallyPaidCounts() {
    world.grant(warrior, "ActorStatusEffect:addAE,gloating,ON:CostSkillResource");
    Creature dummy = world.dummy(2, 0);

    world.cast(warrior, "warrior_thump", dummy);
    assertThat(effectsOn(warrior)).isEmpty();
    world.cast(warrior, "warrior_gash", dummy);
    assertThat(effectsOn(warrior)).containsExactly("gloating");
  }

  @Test
  void aBlockSetsOffItsRule() {
    world.grant(
        warrior, "BlockValue:9999,absolute;ActorStatusEffect:addAE,gloating,ON:HitBlocked,D:60");
    world.attacker(1);

    world.pass(10);

    assertThat(effectsOn(warrior)).containsExactly("gloating");
  }

  @Test
  void aGroupsEffectsAreLengthened() {
    world.grant(warrior, "StatusEffectGroupDuration:0.5,relative,harm");
    Creature dummy = world.dummy(2, 0);

    world.cast(warrior, "warrior_gash", dummy);

    assertThat(dummy.effects().get(0).spec().duration()).isEqualTo(6 * 25);
  }

  @Test
  void anImmediateEffectTicksForAsLongAsItsSourceIsWorn(@TempDir Path folder) {
    TestWorld other =
        new TestWorld(
            PcTestServer.sampleWith(
                folder,
                "UPDATE _Template_Item SET UniqueModifier ="
                    + " 'ActorStatusEffect:addAE,mending,ON:Immediate,$0:-0.01' WHERE Id ="
                    + " 'ring_of_woven_grass'"),
            Content.NONE);
    Player wearer = other.fighter(1);
    OwnedItem ring = other.wear(wearer, "ring_of_woven_grass 1 common");

    other.pass(20.5);
    wearer.changeInventory(inventory -> inventory.destroy(ring.id()));
    other.pass(5);

    assertThat(other.hits).hasSize(20);
    assertThat(effectsOn(wearer)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ",DE:0.04"})
  void effectsThatSetEachOtherOffAreBounded(String delay) {
    String again = "ActorStatusEffect:addAE,dented,ON:MaxStackSizeDented" + delay + ";";
    world.grant(
        warrior,
        "MaxHealthPoints:1e9,absolute;ActorStatusEffect:addAE,stung,ON:MaxStackSizeDented;"
            + again.repeat(3));

    IntStream.range(0, 3).forEach(i -> world.operate(warrior, "effect dented"));
    world.operate(warrior, "level 6");
    world.pass(1);

    assertThat(world.hits).hasSizeBetween(2, 26 * TriggerBudget.MAX_FOR_EACH_ACTOR_AND_TICK);
  }
}
