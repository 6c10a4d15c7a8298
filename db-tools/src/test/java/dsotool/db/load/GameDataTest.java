package dsotool.db.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.db.Fixtures;
import dsotool.db.GameData;
import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.Weighted;
import dsotool.db.template.CharClass;
import dsotool.db.template.Enchantment;
import dsotool.db.template.Item;
import dsotool.db.template.Levels;
import dsotool.db.template.Monster;
import dsotool.db.template.MonsterStats;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.RespawnCosts;
import dsotool.db.template.Skill;
import dsotool.db.template.Stack;
import dsotool.db.template.StatusEffect;
import dsotool.testing.ClientFixtures;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameDataTest {
  @TempDir static Path folder;
  private static GameData data;

  @BeforeAll
  static void load() {
    ClientFixtures.make(
        folder,
        """
        write(STATIC, database(
          _Template_Skill=[
            {"rowid": 441, "Id": "bite", "HitFrame": "12", "CoolDown": " 2.75 ", "DamageType": "DarkMagic:3;Physical",
             "LocationEffects": "frost,C:1.0;;"},
            {"rowid": 1839, "Id": "strike", "CharClass": "Warrior", "TargetingType": "actor", "AttackRange": "far",
             "SkillType": "Unheard", "VictimStatusEffects": "frost,TR:2;C:1", "SkillBulletId": "arrow"},
            {"Id": "secret", "CharClass": "warrior", "Hidden": "True"},
            {"Id": "late", "CharClass": "warrior", "UnlockLevel": 3, "Hidden": "0", "IsLive": 1},
            {"Id": None},
            {"rowid": 70000, "Id": "beyond_16_bits"}],
          _Template_SkillBullet=[{"Id": "arrow", "Velocity": 20}],
          _template_statuseffect=[{"rowid": 125, "ID": "frost", "statuseffectduration": 5.0, "StatusEffectTickRate": 1}],
          _Template_Monster=[
            {"Id": "wolf", "Rank": "elite", "HitPoints": 24, "MinDamage": 1, "MaxDamage": 2, "XPForKill": 10,
             "Resistances": "Fire:4;Andermagic:8", "Skills": "bite:2,strike;gone"}],
          _Template_MonsterRanks=[{"Id": "elite", "HealthPointsFactor": 3, "XPForKillFactor": 2, "ResistanceFactor": None}],
          _Template_MonsterLvlCurves=[{"Level": 1, "ScalingMonsterHP": 0.5}, {"Level": 5, "ScalingMonsterHP": 2, "ScalingMonsterDamage": 7}],
          _Template_XpFactors=[{"ActorLevel": 1, "MonsterXPFactor": 1.5}],
          _Template_DifficultyFactors=[{"Id": "0", "MonsterHP": 1}, {"Id": "2", "MonsterHP": 10}],
          _Template_Enchantment=[
            {"Id": "base", "BaseEnchantment": 1, "ScalingMode": "Absolute", "Modifiers": "ItemArmor:0.599|1.498,absolute"},
            {"Id": "anywhere", "ScalingMode": "Relative", "Modifiers": "Speed:0.1|0.3,relative"},
            {"Id": "torso", "SlotType": "HelmetSlot, TorsoSlot", "MinItemLevel": 10, "MaxItemLevel": 20},
            {"Id": "mages", "CharClass": "mage"},
            {"Id": "weapons", "ItemCategory": "Weapon"},
            {"Id": "unknown_slot", "SlotType": "SaddleSlot"},
            {"Id": "special", "RequiresEnchantmentAffinity": 1}],
          _Template_Item=[
            {"Id": "vest", "SlotType": "TorsoSlot", "CharClass": "warrior", "ItemCategory": "Armor", "BaseEnchantments": "base;",
             "MinDropLevel": 1, "MaxDropLevel": 200, "EquipmentSkinId": "plain"},
            {"Id": "axe", "SlotType": "RightHandSlot,LeftHandSlot"},
            {"Id": "horse", "StatusEffectId": "cast_mount_horse", "StatusEffectDuration": 3.5, "StatusEffectValue1": "0.5"}],
          _Template_EquipmentSkin=[{"Id": "plain", "SkinGraphics": "front;back"}],
          _Template_Player=[{"rowid": 4, "Id": "human_male_mage"}, {"rowid": 9, "Id": "human_male_warrior", "RunSpeed": 6}],
          _Template_RemotePlayer=[{"rowid": 7, "Id": "remote_human_male_warrior", "AnimSet": "moves"}],
          _Template_StartEquipment=[{"Id": "warrior_default_equipment", "Items": "axe;horse:2", "CharGenItems": "vest"}],
          _Template_XPLevels=[
            {"CharClass": "warrior", "Level": level, "LevelXP": xp, "BaseHP": level * 10}
            for level, xp in [(3, 440), (1, 0), (2, 100), (100, 9000), (101, 9900)]],
          _Globals=[{"RespawnCost": 40, "InstantRespawnCost": "120"}]))
        """);
    data = Fixtures.load(folder);
  }

  @Test
  void rowidGapsAndNumbersAsTextAreRead() {
    Skill bite = data.skills().find(440).orElseThrow();

    assertThat(bite.id()).isEqualTo("bite");
    assertThat(bite.frames().hit()).isEqualTo(12);
    assertThat(bite.cooldownSeconds()).isEqualTo(2.75);
    assertThat(bite.damageTypes())
        .containsExactly(
            new Weighted<>(DamageType.DARK_MAGIC, 0.75), new Weighted<>(DamageType.PHYSICAL, 0.25));
    assertThat(bite.locationEffects()).extracting(EffectEntry::effectId).containsExactly("frost");
    assertThat(data.skills().find(441)).isEmpty();
    assertThat(data.respawnCosts()).isEqualTo(new RespawnCosts(40, 120));
    assertThat(data.isSample()).isFalse();
  }

  @Test
  void oddValuesAreNotedAndTheRestOfTheRowIsKept() {
    Skill strike = data.skills().find("STRIKE").orElseThrow();

    assertThat(strike.targeting()).isEqualTo(Skill.Targeting.ACTOR);
    assertThat(strike.type()).isEqualTo(Skill.Type.OTHER);
    assertThat(strike.bullet()).map(Skill.Bullet::speed).contains(20.0);
    assertThat(data.oddities())
        .containsExactly(
            "_Template_Skill rowid 1839, AttackRange: 'far' is not a number",
            "_Template_Skill rowid 1839, VictimStatusEffects: 'C:1' is unknown",
            "_Template_Skill rowid 1842, Id: empty, so the row is left out",
            "_Template_Skill rowid 70000, wire index: not in 0-65535, so the row is left out",
            "_Template_Enchantment rowid 6, SlotType: 'SaddleSlot' is unknown",
            "_Template_Monster rowid 1, Skills: 'gone' is unknown");
  }

  @Test
  void anEntryOverridesOnlyWhatItStates() {
    StatusEffect frost = data.effects().find(124).orElseThrow();
    EffectEntry applied = data.skills().find("strike").orElseThrow().victimEffects().get(0);

    assertThat(frost.secondsFor(applied)).isEqualTo(5);
    assertThat(frost.tickSecondsFor(applied)).isEqualTo(2);
  }

  @Test
  void anOffsetMovesOneTable() {
    GameData shifted = Fixtures.load(folder, "effect=15");

    assertThat(shifted.effects().find(140)).map(StatusEffect::id).contains("frost");
    assertThat(shifted.skills().find(440)).map(Skill::id).contains("bite");
  }

  @Test
  void monstersScaleByRankLevelAndDifficulty() {
    Monster wolf = data.monsters().find("wolf").orElseThrow();

    assertThat(wolf.skills()).extracting(Skill::id).containsExactly("bite", "strike");
    assertThat(data.monsterScaling().scale(wolf, 4, 0).health()).isEqualTo(36);
    assertThat(data.monsterScaling().scale(wolf, 5, 0))
        .isEqualTo(
            new MonsterStats(
                144, 0, 7, 14, 0, Map.of(DamageType.FIRE, 4.0, DamageType.DARK_MAGIC, 8.0), 30));
    assertThat(data.monsterScaling().scale(wolf, 5, 2).health()).isEqualTo(1440);
  }

  @Test
  void anItemRollsOnlyWhatFitsIt() {
    Item vest = data.items().find("vest").orElseThrow();

    assertThat(data.rollableOn(vest, 20))
        .extracting(Enchantment::id)
        .containsExactly("anywhere", "torso");
    assertThat(data.rollableOn(vest, 21)).extracting(Enchantment::id).containsExactly("anywhere");
    assertThat(vest.finding().ordinary())
        .as("it has drop levels, in a table without icons")
        .isTrue();
    assertThat(data.items().find("axe").orElseThrow().finding().ordinary()).isFalse();
    assertThat(vest.skins()).containsExactly("front", "back");
  }

  @Test
  void withoutProgressionsAmountsGrowWithTheItemLevelAndFractionsDoNot() {
    Enchantment armor = data.enchantments().find("base").orElseThrow();
    Enchantment speed = data.enchantments().find("anywhere").orElseThrow();

    assertThat(data.sheetRules().growthOf(armor, armor.modifiers().get(0), 125)).isEqualTo(125);
    assertThat(data.sheetRules().growthOf(speed, speed.modifiers().get(0), 125)).isEqualTo(1);
  }

  @Test
  void aClassIsGatheredFromItsTables() {
    PlayerClass warrior = data.playerClass(CharClass.WARRIOR).orElseThrow();

    assertThat(data.classes()).containsOnlyKeys(CharClass.WARRIOR);
    assertThat(warrior.body().templateRow()).as("a position, not a rowid").isEqualTo(1);
    assertThat(warrior.remote()).isEqualTo(new PlayerClass.Remote(0, "moves"));
    assertThat(warrior.book()).extracting(Skill::id).containsExactly("strike", "secret", "late");
    assertThat(warrior.skillsAt(2)).extracting(Skill::id).containsExactly("strike");
    assertThat(warrior.startItems())
        .extracting(stack -> stack.item().isTwoHanded(), Stack::amount)
        .containsExactly(tuple(true, 1), tuple(false, 2));
  }

  @Test
  void aMountNamesItsRide() {
    Item.Use use = data.items().find("horse").orElseThrow().use().orElseThrow();

    assertThat(use.seconds()).hasValue(3.5);
    assertThat(use.parameters()).containsExactly(0.0, 0.5, 0.0, 0.0, 0.0);
    assertThat(use.rideEffectId()).contains("ride_mount_horse");
  }

  @Test
  void levelsStartAtTheirTotalAndStopAtTheCap() {
    Levels levels = data.playerClass(CharClass.WARRIOR).orElseThrow().levels();

    assertThat(levels.reachedWith(439).number()).isEqualTo(2);
    assertThat(levels.reachedWith(440).number()).isEqualTo(3);
    assertThat(levels.reachedWith(Long.MAX_VALUE).number()).isEqualTo(100);
    assertThat(levels.nextStart(2)).isEqualTo(440);
    assertThat(levels.nextStart(101)).isEqualTo(9901);
  }
}
