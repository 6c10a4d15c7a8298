package dsotool.db.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dsotool.db.Fixtures;
import dsotool.db.GameData;
import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Stat;
import dsotool.db.grammar.Tokens;
import dsotool.db.template.CharClass;
import dsotool.db.template.Item;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Rarity;
import dsotool.db.template.Skill;
import dsotool.testing.ClientFixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each expected number is worked out from the formulas, on tables that Python has written. */
class SheetTest {
  private static final Offset<Double> CLOSE = within(1e-4);

  @TempDir static Path folder;
  private static GameData data;

  @BeforeAll
  static void load() {
    ClientFixtures.make(
        folder,
        """
        def tier(n, low, high):
            return {"Tier": n, "MinPowerFactorRare": low, "MaxPowerFactorRare": high}
        write(STATIC, database(
          _Template_Progressions=[
            {"Level": 1, "DamageFactorAbsolute": 2, "ArmorFactorAbsolute": 4, "ArmorFactorRelative": 1, "HealthPointsFactorAbsolute": 1},
            {"Level": 10, "DamageFactorAbsolute": 6, "ArmorFactorAbsolute": 20, "ArmorFactorRelative": 1.5, "HealthPointsFactorAbsolute": 7},
            {"Level": 100, "DamageFactorAbsolute": 50, "ArmorFactorAbsolute": 400, "ArmorDamageReductionValue": 51400,
             "ResistanceDamageReductionValue": 51400, "BlockChanceFactor": 2.52e-6, "CriticalChanceFactor": 3e-6}],
          _Template_EnchantmentBaseTiers=[tier(0, 0.5, 0.7), tier(2, 1, 2)],
          _Template_EnchantmentTiers=[tier(0, 1, 3)],
          _Template_ActorVariables=[{"Id": "Rage", "InitialValue": 0.1}],
          _Template_ActorAttributes=[{"Id": "MovementSpeed", "LowerLimit": 2, "UpperLimit": 9}],
          _Globals=[{"MaxCriticalChance": 0.8, "CriticalDamageBonus": 1.5, "MaxArmorDamageReduction": 0.9}],
          _Template_Player=[{"Id": "human_male_mage", "RunSpeed": 6, "SkillSpeedMin": 0.4, "HitPointsRegeneration": 99,
             "HitPointsRegFrequency": 2, "SkillResourceRegeneration": 0.03, "AbsoluteSkillResourceRegeneration": 1,
             "SkillResourceRegFrequency": 0.5}],
          _Template_XPLevels=[{"CharClass": "mage", "Level": 1, "BaseHP": 200, "BaseDamage": 10, "BaseMana": 100}],
          _Template_Skill=[{"Id": "steady", "HitFrame": 9}, {"Id": "bolt", "Groups": "bolt;fire", "CoolDown": 10, "ResourceCost": 0.2, "HitFrame": 9, "SkillUnblockFrame": 1,
             "ScaleSkillTiming": 1, "AttackRange": 8, "VictimStatusEffects": "burn,C:0,$0:$rage"}],
          _Template_StatusEffect=[
            {"Id": "burn", "StatusEffectDuration": 4},
            {"Id": "ward", "MaxStackSize": 5, "StartModifiers": "Armor:10,absolute,LevelModifier;Armor:0.1,relative,LevelModifier"},
            {"Id": "echo", "StartModifiers": "Armor:7,absolute;ActorStatusEffect:addAE,echo,ON:Immediate"}],
          _Template_Enchantment=[
            {"Id": "two", "Modifiers": "ItemArmor:0|100,absolute;Speed:1,absolute;ItemHealthPoints:0|10,absolute,UseClassHitpoints"},
            {"Id": "tiered", "UseTierFactor": 1, "Modifiers": "ItemArmor:100|200,absolute"},
            {"Id": "grown", "ScalingMode": "Absolute", "ScaleReferenceLevel": 10, "MaxItemLevel": 100, "Modifiers": "ItemArmor:3,absolute"},
            {"Id": "capped", "ScalingMode": "Absolute", "MaxItemLevel": 10, "Modifiers": "ItemArmor:3,absolute"},
            {"Id": "share", "ScalingMode": "Relative", "Modifiers": "ItemArmor:0.2,relative"}],
          _Template_Item=[
            {"Id": "seeded", "BaseEnchantments": "two"},
            {"Id": "tiered", "BaseEnchantments": "tiered"},
            {"Id": "bare"},
            {"Id": "vest", "BaseModifier": "ItemArmor:2|4,absolute;Armor:5,absolute", "Enchantments": "share;grown|4"},
            {"Id": "old", "ItemLevelScalingType": "NoScaling", "BaseModifier": "ItemArmor:3,absolute", "MinDamage": 1, "MaxDamage": 2},
            {"Id": "staff", "MinDamage": 2, "MaxDamage": 4, "UniqueModifier": "ItemDamage:1|3,absolute;ItemDamage:0.5,relative,Max;ItemSpeed:0.25,absolute,Skills"},
            {"Id": "gem", "BaseModifier": "ItemArmor:1,absolute", "Enchantments": "grown"}],
          _Template_ItemSet=[
            {"Id": name, "SetParts": "vest;staff|old;gem", "Modifiers": "1)Armor:1,absolute|2)Armor:10,absolute,DamageFactorAbsolute|3)Armor:1000,absolute"}
            for name in ("set", "twin")]))
        """);
    data = Fixtures.load(folder);
  }

  @Test
  void theSheetOfTheLevel100MageIsAsTheClientShowedIt() {
    Sheet mage =
        sheet(
            100,
            "Armor:71190,absolute;Resistance:62533,absolute,Fire;Resistance:78767,absolute,Ice;"
                + "Resistance:119482,absolute,Andermagic;BlockValue:56097,absolute;CriticalValue:321054,absolute");
    Offset<Double> shownDigits = within(0.00005);

    assertThat(mage.reduction(DamageType.PHYSICAL)).isCloseTo(0.5807, shownDigits);
    assertThat(mage.reduction(DamageType.FIRE)).isCloseTo(0.5489, shownDigits);
    assertThat(mage.reduction(DamageType.ICE)).isCloseTo(0.6051, shownDigits);
    assertThat(mage.reduction(DamageType.DARK_MAGIC)).isCloseTo(0.6992, shownDigits);
    assertThat(mage.get(Stat.BLOCK_CHANCE)).isCloseTo(0.1414, shownDigits);
    assertThat(mage.get(Stat.CRITICAL_CHANCE)).isEqualTo(0.8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          MaxHealthPoints:33,absolute;HealthPoints:0.1,relative;MaxHealthPoints:0.15,relative ! MAX_HEALTH ! 291
          Armor:50,absolute;Armor:-1.5,relative ! ARMOR ! 0
          Resistance:9,absolute,Physical;Resistance:4,absolute;Resistance:2,absolute,All ! ARMOR ! 9
          Resistance:9,absolute,Physical;Resistance:4,absolute;Resistance:2,absolute,All ! POISON_RESISTANCE ! 6
          Damage:5,absolute,Max;Damage:1,relative,Min ! MAX_DAMAGE ! 15
          Damage:-1,relative ! MIN_DAMAGE ! 1
          Speed:0.25,relative,All ! RUN_SPEED ! 7.5
          Speed:5,absolute,Movement ! RUN_SPEED ! 9
          Speed:-0.9,relative,Movement ! RUN_SPEED ! 2
          Speed:-0.9,relative,AllPlayerSkills ! ATTACK_SPEED ! 0.4
          Critical:0.5,absolute,Damage;Critical:0.5,relative,Damage ! CRITICAL_FACTOR ! 3
          Critical:9,absolute,Damage ! CRITICAL_FACTOR ! 6
          SmallWeaponCritical:1,absolute;LargeWeaponCritical:2,absolute;OffhandCritical:0.25,absolute ! CRITICAL_FACTOR ! 2.5
          Block:0.4,absolute,DamageReduction;Block:900,absolute ! BLOCK_REDUCTION ! 0.4
          SkillResourceRegeneration:0.01,relative;SkillResourceRegeneration:2,absolute ! RESOURCE_REGENERATION ! 14
          HealthPointsRegeneration:0.05,relative;HealthPointsRegeneration:4,absolute ! HEALTH_REGENERATION ! 7
          Damage:$rage,relative;ActorVariable:1,relative,rage;ActorVariable:0.15,absolute,$Rage ! MIN_DAMAGE ! 15
          ActorStatusEffect:addAE,echo,ON:Immediate;ActorStatusEffect:addAE,echo,ON:ImmediateManaged ! ARMOR ! 7
          ActorStatusEffect:addAE,echo,ON:Immediate,C:0 ! ARMOR ! 0
          ActorStatusEffect:modAE,echo,C:1;ActorStatusEffect:addAE,echo,ON:Immediate,C:0 ! ARMOR ! 7
          """)
  void aNumberFollowsItsFormula(String modifiers, Stat stat, double expected) {
    assertThat(sheet(1, modifiers).get(stat)).isCloseTo(expected, CLOSE);
  }

  @Test
  void anEffectCountsForEachStackAndOnlyItsAmountsGrow() {
    Source ward =
        data.sheetRules().sourceOf(data.effects().find("ward").orElseThrow(), List.of(), 3, 12);

    assertThat(sheet(12, List.of(ward)).get(Stat.ARMOR)).isCloseTo(3 * 10 * 20 / 4 * 1.3, CLOSE);
  }

  @Test
  void onlyRangesDrawFromTheSeed() {
    assertThat(values("seeded", 1, 0).totals())
        .hasEntrySatisfying(Stat.ARMOR, armor -> assertThat(armor).isCloseTo(71.0551, CLOSE))
        .hasEntrySatisfying(
            Stat.MAX_HEALTH, health -> assertThat(health).isCloseTo(1.13911 * 1.5, CLOSE));
  }

  @ParameterizedTest
  @CsvSource({"0, 164.2110", "2, 271.0551", "7, 164.2110"})
  void aBaseRollIsSqueezedIntoItsTier(int tier, double armor) {
    assertThat(values("tiered", 1, tier).totals().get(Stat.ARMOR)).isCloseTo(armor, CLOSE);
  }

  @ParameterizedTest
  @CsvSource({
    "tiered, 1, 150",
    "two, 1, 25",
    "grown, 100, 60",
    "grown, 1, 0.6",
    "grown, 56, 60",
    "grown, 55, 3",
    "capped, 100, 15"
  })
  void aRolledEnchantmentGoesByItsTierOrRollAndItsLevel(String id, int level, double armor) {
    ItemValues.Rolled rolled =
        new ItemValues.Rolled(data.enchantments().find(id).orElseThrow(), 0.25);

    assertThat(values("bare", level, List.of(rolled), List.of()).totals().get(Stat.ARMOR))
        .isCloseTo(armor, CLOSE);
  }

  @Test
  void aShareOfAnItemRaisesOnlyThatItemAndItsGems() {
    Source vest = values("vest", 10, List.of(), List.of(item("gem"))).worn(false);
    Source old = values("old", 10, 0).worn(false);

    // The vest's middle and the gem's 1 grow five times, and the share by half. The 5 is no item's.
    assertThat(sheet(1, List.of(vest, old)).get(Stat.ARMOR))
        .isCloseTo((15 + 5 + 3) * 1.3 + 5 + 3, CLOSE);
  }

  @Test
  void aWeaponHasItsOwnBonusAndFactor() {
    Sheet sheet =
        sheet(
            1,
            List.of(
                values("staff", 10, 0).worn(true),
                values("old", 10, 0).worn(false),
                source(
                    "WeaponDamageBonus:5,absolute;WeaponDamageFactor:0.5,relative;Damage:1,relative;WeaponSpeedFactor:1,relative")));

    assertThat(sheet.get(Stat.MIN_DAMAGE))
        .isCloseTo((10 + (2 * 6 + 1 * 3 + 5) * 1.5 + 1) * 2, CLOSE);
    assertThat(sheet.get(Stat.MAX_DAMAGE))
        .isCloseTo((10 + ((4 * 6 + 3 * 3) * 1.5 + 5) * 1.5 + 2) * 2, CLOSE);
    assertThat(sheet.get(Stat.ATTACK_SPEED)).isCloseTo(1.5, CLOSE);
  }

  @Test
  void aSetCountsItsDifferentPartsAndItsTwinDoesNotCount() {
    List<Source> bonuses =
        data.sheetRules().setBonuses(List.of(item("vest"), item("staff"), item("old")), 10);

    assertThat(sheet(10, bonuses).get(Stat.ARMOR)).isCloseTo(1 + 10 * 3, CLOSE);
  }

  @Test
  void aSkillIsChangedByTheModifiersThatNameItOrItsGroup() {
    TunedSkill bolt =
        sheet(
                1,
                "CoolDown:-0.2,relative,fire;CoolDown:-1,absolute,bolt;CoolDown:-5,absolute,ice;Speed:1,relative,Skills;"
                    + "ResourceCost:-0.25,relative,bolt;SkillRange:2,absolute,bolt;BulletCount:2,absolute,fire;"
                    + "SkillStatusEffect:modVE,fire,burn,C:0.3,D:0.5<relative;SkillStatusEffect:modUE,fire,ward,C:1;"
                    + "SkillStatusEffect:addLE,bolt,echo")
            .tune(data.skills().find("bolt").orElseThrow());

    assertThat(bolt.cooldownSeconds()).isEqualTo(7);
    assertThat(bolt.frames())
        .extracting(Skill.Frames::hit, Skill.Frames::skillUnblock)
        .containsExactly(5, 1);
    assertThat(bolt.resourceCost()).isEqualTo(15);
    assertThat(bolt.reach().attackRange()).isEqualTo(10);
    assertThat(bolt.count()).isEqualTo(3);
    assertThat(bolt.effects())
        .map(rule -> rule.host() + " " + rule.entry().effectId() + " " + rule.entry().keys())
        .containsExactly("VICTIM burn {c=0.3, $0=0.1, d=6.0}", "GROUND echo {}");
  }

  @Test
  void attackSpeedLeavesASkillAloneThatDoesNotAskForIt() {
    assertThat(
            sheet(1, "Speed:1,relative,Skills")
                .tune(data.skills().find("steady").orElseThrow())
                .frames()
                .hit())
        .isEqualTo(9);
  }

  private static Item item(String id) {
    return data.items().find(id).orElseThrow();
  }

  private static ItemValues values(String id, int level, int tier) {
    return new ItemValues(
        data.sheetRules(),
        new ItemValues.Copy(item(id), level, Rarity.RARE, tier, 6753, List.of(), List.of()),
        1.5);
  }

  private static ItemValues values(
      String id, int level, List<ItemValues.Rolled> rolled, List<Item> gems) {
    return new ItemValues(
        data.sheetRules(),
        new ItemValues.Copy(item(id), level, Rarity.RARE, 0, 0, rolled, gems),
        1);
  }

  private static Source source(String modifiers) {
    return new Source(
        Source.Kind.ITEM,
        "test",
        Tokens.split(modifiers, ";").stream()
            .map(text -> Term.of(Modifier.parse(text).orElseThrow(), List.of(), 1))
            .toList());
  }

  private static Sheet sheet(int level, String modifiers) {
    return sheet(level, List.of(source(modifiers)));
  }

  private static Sheet sheet(int level, List<Source> sources) {
    PlayerClass mage = data.playerClass(CharClass.MAGE).orElseThrow();
    return new Sheet(
        data.sheetRules(),
        Basis.ofPlayer(data.sheetRules(), mage, level, Set.of(Grip.SMALL_WEAPON)),
        sources);
  }
}
