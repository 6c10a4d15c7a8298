package dsotool.db.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModifierTest {
  @Test
  void anEffectModifierTakesItsValueFromAParameter() {
    EffectModifier slow = EffectModifier.parse("Speed:$1,Relative,Movement#label").orElseThrow();

    assertThat(slow.changes(EffectModifier.SPEED)).isTrue();
    assertThat(slow.value().resolve(List.of(9.0, -0.4))).isEqualTo(-0.4);
    assertThat(slow.mode()).isEqualTo(Mode.RELATIVE);
    assertThat(slow.targets()).containsExactly("Movement");
  }

  @Test
  void aSwitchHasNoMode() {
    EffectModifier root = EffectModifier.parse("ActorFeature:off,Movement").orElseThrow();

    assertThat(root.disables(EffectModifier.MOVEMENT)).isTrue();
    assertThat(root.disables(EffectModifier.SKILLS)).isFalse();
    assertThat(
            EffectModifier.parse("ActorFeature:on,Movement")
                .orElseThrow()
                .disables(EffectModifier.MOVEMENT))
        .isFalse();
    assertThat(EffectModifier.parse("Taunt"))
        .contains(new EffectModifier("Taunt", Operand.ZERO, Mode.NONE, List.of()));
  }

  @Test
  void aRangeIsInterpolated() {
    EnchantmentModifier armor =
        EnchantmentModifier.parse("ItemArmor:0.599|1.498,absolute").orElseThrow();

    assertThat(armor.valueAt(0.8210)).isCloseTo(1.33708, within(0.00001));
    assertThat(armor.valueAt(7)).isCloseTo(1.498, within(1e-9));
  }

  @Test
  void aConditionHangsOffTheMode() {
    EnchantmentModifier read =
        EnchantmentModifier.parse(
                "Resistance:0.204,relative&rarityunique,Fire,Ice,Lightning,Poison,DarkMagic")
            .orElseThrow();

    assertThat(read.mode()).isEqualTo(Mode.RELATIVE);
    assertThat(read.condition()).contains("rarityunique");
    assertThat(read.valueAt(0.1)).isEqualTo(0.204);
    assertThat(read.damageTypes())
        .extracting(DamageType::wireNumber)
        .containsExactly(1, 2, 3, 5, 4);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Armor",
        "Armor:1",
        "Armor:x,absolute",
        "Armor:1|,absolute",
        "Armor:1,often",
        ":1,absolute",
        "Armor:NaN,absolute"
      })
  void aMalformedEnchantmentModifierIsNotGuessedAt(String text) {
    assertThat(EnchantmentModifier.parse(text)).isEmpty();
  }
}
