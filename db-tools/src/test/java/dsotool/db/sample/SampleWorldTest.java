package dsotool.db.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.GameData;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.load.ClientData;
import dsotool.db.map.GameMap;
import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.db.template.Item;
import dsotool.db.template.Monster;
import dsotool.db.template.MonsterStats;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Skill;
import dsotool.db.template.Stack;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The promises that the demo and the server's tests rely on. */
class SampleWorldTest {
  private static GameData data;
  private static GameMap start;
  private static Point entry;

  @BeforeAll
  static void load() {
    try (ClientData sample = ClientData.sample(List.of())) {
      data = sample.load();
    }
    start = data.maps().load(data.startingMap().id());
    entry = start.defaultEntry().orElseThrow().placement().position();
  }

  @Test
  void everyValueIsUnderstood() {
    assertThat(data.isSample()).isTrue();
    assertThat(data.oddities()).isEmpty();
    assertThat(data.skills().all().stream().flatMap(SampleWorldTest::entries))
        .isNotEmpty()
        .allMatch(each -> data.effects().find(each.effectId()).isPresent());
  }

  @ParameterizedTest
  @EnumSource(names = {"WARRIOR", "MAGE", "RANGER", "DWARF"})
  void aNewCharacterKillsInFourCastsAndLevelsInTwoKills(CharClass charClass) {
    PlayerClass player = data.playerClass(charClass).orElseThrow();
    MonsterStats prey = data.monsterScaling().scale(monsterAt(start.spawnPoints().get(0)), 1, 0);
    Skill basic = player.skillsAt(1).get(0);

    assertThat(basic.resourceCost()).isZero();
    assertThat(prey.health() / (player.levels().at(1).damage() * basic.damageModifier()))
        .isBetween(3.0, 4.0);
    assertThat(player.levels().reachedWith((long) (2 * prey.experience())).number()).isEqualTo(2);
    assertThat(player.skillsAt(1).get(1).victimEffects())
        .anyMatch(each -> each.startsOn().isEmpty() && each.chance() == 1);
  }

  @ParameterizedTest
  @EnumSource(names = {"WARRIOR", "MAGE", "RANGER", "DWARF"})
  void everyClassHasGearToStartWithAndToFind(CharClass charClass) {
    List<Stack> stacks = data.playerClass(charClass).orElseThrow().startItems();

    assertThat(data.playerClass(charClass).orElseThrow().slotsLeftEmpty()).isEmpty();
    assertThat(stacks).anyMatch(stack -> stack.amount() > 1 && stack.item().use().isPresent());
    assertThat(stacks)
        .anyMatch(
            stack ->
                stack
                    .item()
                    .use()
                    .flatMap(Item.Use::rideEffectId)
                    .flatMap(data.effects()::find)
                    .isPresent());
    assertThat(data.items().all())
        .filteredOn(
            item ->
                item.finding().ordinary()
                    && item.finding().dropsAt(1)
                    && item.classes().contains(charClass))
        .isNotEmpty()
        .allMatch(item -> data.rollableOn(item, 1).size() >= 2 && !item.skins().isEmpty());
  }

  @Test
  void aPotionRollsNothing() {
    assertThat(data.rollableOn(data.items().find("potion_moss_tea").orElseThrow(), 10)).isEmpty();
  }

  @Test
  void aCreatureUsesOnlySkillsThatCanBeSentAndSeenAtItsDifficulty() {
    Monster boar = data.monsters().find("s03_root_boar").orElseThrow();
    assertThat(boar.usableSkills(0)).map(Skill::id).containsExactly("BoarClod");
    assertThat(boar.usableSkills(1)).map(Skill::id).containsExactly("BoarClod", "BoarHail");
  }

  @Test
  void levelSixHasEveryKindOfSkill() {
    List<Skill> skills =
        data.classes().values().stream().flatMap(each -> each.skillsAt(6).stream()).toList();

    assertThat(skills)
        .extracting(Skill::type)
        .containsAll(EnumSet.complementOf(EnumSet.of(Skill.Type.OTHER)));
    assertThat(data.skills().all())
        .extracting(Skill::targeting)
        .containsAll(EnumSet.complementOf(EnumSet.of(Skill.Targeting.OTHER)));
  }

  @Test
  void nothingNoticesAPlayerAtTheEntry() {
    assertThat(start.spawnPoints())
        .hasSize(7)
        .allMatch(
            spawn ->
                spawn.placement().position().distanceTo(entry)
                    > monsterAt(spawn).movement().aggroRange() + 3);
    assertThat(start.spawnAreas())
        .singleElement()
        .matches(area -> area.placement().pointAt(0.5, 0).distanceTo(entry) > 20);
  }

  @Test
  void theExitsLeadToTownAndBack() {
    GameMap.Exit out = start.exits().get(0);
    GameMap town = data.maps().load(out.destination());

    assertThat(town.info().hub()).isTrue();
    assertThat(town.entries()).anyMatch(each -> each.isCalled(out.entryName()));
    assertThat(town.exits().get(0).destination()).isEqualTo(start.id());
    assertThat(town.origin()).contains(new Point(40, -2, -18.5f));
  }

  private static Monster monsterAt(GameMap.SpawnPoint spawn) {
    return data.monsters().find(spawn.monsterId()).orElseThrow();
  }

  private static Stream<EffectEntry> entries(Skill skill) {
    return Stream.of(skill.userEffects(), skill.victimEffects(), skill.locationEffects())
        .flatMap(List::stream);
  }
}
