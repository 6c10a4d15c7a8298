package dsotool.db.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModifierTest {
  @Test
  void anEffectModifierTakesItsValueFromAParameter() {
    Modifier slow = Modifier.parse("Speed:$1,Relative,Movement#label").orElseThrow();

    assertThat(slow.stats()).containsExactly(Stat.RUN_SPEED);
    assertThat(slow.value().resolve(List.of(9.0, -0.4))).isEqualTo(-0.4);
    assertThat(slow.mode()).isEqualTo(Mode.RELATIVE);
    assertThat(slow.targets()).containsExactly("Movement");
  }

  @Test
  void aSwitchHasNoMode() {
    Modifier root = Modifier.parse("ActorFeature:off,Movement").orElseThrow();

    assertThat(root.disables(Modifier.MOVEMENT)).isTrue();
    assertThat(root.disables(Modifier.SKILLS)).isFalse();
    assertThat(Modifier.parse("ActorFeature:on,Movement").orElseThrow().disables(Modifier.MOVEMENT))
        .isFalse();
    assertThat(Modifier.parse("Taunt").orElseThrow().attribute()).isEqualTo(Attribute.OTHER);
  }

  @Test
  void aRuleKeepsItsEntryWhole() {
    EffectRule rule =
        Modifier.parse("SkillStatusEffect:modVE,fireball,burn,D:0.5<relative,ON:Hit#label")
            .orElseThrow()
            .rule()
            .orElseThrow();

    assertThat(rule)
        .extracting(EffectRule::adds, EffectRule::host, EffectRule::skill)
        .containsExactly(false, EffectRule.Host.VICTIM, "fireball");
    assertThat(rule.entry().keys()).isEqualTo(Map.of("d", "0.5<relative", "on", "Hit"));
    assertThat(Modifier.parse("ActorStatusEffect:swapAE,burn").orElseThrow().rule()).isEmpty();
  }

  @Test
  void aRangeIsInterpolated() {
    Modifier armor = Modifier.parse("ItemArmor:0.599|1.498,absolute").orElseThrow();

    assertThat(armor.valueAt(0.8210)).isCloseTo(1.33708, within(0.00001));
  }

  @Test
  void aConditionHangsOffTheMode() {
    Modifier read =
        Modifier.parse("Resistance:0.204,relative&rarityunique,Fire,Ice,Lightning,Poison,DarkMagic")
            .orElseThrow();

    assertThat(read.mode()).isEqualTo(Mode.RELATIVE);
    assertThat(read.condition()).contains("rarityunique");
    assertThat(read.valueAt(0.1)).isEqualTo(0.204);
    assertThat(read.damageTypes())
        .extracting(DamageType::wireNumber)
        .containsExactly(1, 2, 3, 5, 4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Armor:1|,absolute", ":1,absolute", "Armor:NaN|2,absolute"})
  void aMalformedModifierIsNotGuessedAt(String text) {
    assertThat(Modifier.parse(text)).isEmpty();
  }
}
