package dsotool.db.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EffectEntryTest {
  private static EffectEntry parse(String text) {
    return EffectEntry.parse(text).orElseThrow();
  }

  @Test
  void readsEveryKey() {
    EffectEntry read =
        parse(
            " burn ,"
                + " C:0.25,D:8.0,DP:1.5,DE:2,TR:0.5,$0:-0.4,$4:7,OZ:-2.5,OFF:Lock,DisableOnRuleSet:PvP,New:1,");

    assertThat(read.effectId()).isEqualTo("burn");
    assertThat(read.chance()).isEqualTo(0.25);
    assertThat(read.statedSeconds()).hasValue(8);
    assertThat(read.pvpDuration()).hasValue(1.5);
    assertThat(read.delay()).isEqualTo(2);
    assertThat(read.tickInterval()).hasValue(0.5);
    assertThat(read.parameters()).containsExactly(-0.4, 0.0, 0.0, 0.0, 7.0);
    assertThat(read.offset()).isEqualTo(new EffectEntry.Offset(0, 0, -2.5));
    assertThat(read.endsOn()).contains(Trigger.LOCK);
    assertThat(read.disabledInRuleSet()).contains("PvP");
    assertThat(read.otherKeys()).isEqualTo(Map.of("new", "1"));
  }

  @Test
  void aPvpDurationCountsWhenItIsAloneAndEvenTwice() {
    assertThat(parse("buff,C:1.0,DP:10.0,DP:10.0").statedSeconds()).hasValue(10);
    assertThat(parse("buff,C:1.0").statedSeconds()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "ON:SkillStart,SKILL_START",
    "On:skillstart,SKILL_START",
    "on:HitMageCharged,HIT_MAGE_CHARGED",
    "On:Sunrise,OTHER"
  })
  void aTriggerIsReadInAnyCase(String piece, Trigger expected) {
    EffectEntry read = parse("buff,C:1.0," + piece);
    assertThat(read.startsOn()).contains(expected);
  }

  @Test
  void aVariableCountsAsZero() {
    EffectEntry read = parse("buff,C:$talent,$0:$talent_bonus,$1:plain_name");
    assertThat(read.operands().get(0)).isEqualTo(new Operand.Name("$talent_bonus"));
    assertThat(read.parameters()).containsOnly(0.0);
    assertThat(read.chance()).isZero();
    assertThat(read.resolved(List.of(), name -> name.equals("talent") ? 0.3 : 7))
        .satisfies(
            known -> assertThat(known.chance()).isEqualTo(0.3),
            known -> assertThat(known.parameters()).startsWith(7.0, 7.0, 0.0));
  }

  @Test
  void anEditReplacesAValueOrChangesItOnceForEachStack() {
    EffectEntry edited =
        parse("burn,C:0,$0:-0.2,DE:1")
            .editedBy(parse("burn,C:0.2<absolute,D:0.25<relative,$0:-1"), 2, 4, 1);

    assertThat(edited.chance()).isEqualTo(0.4);
    assertThat(edited.statedSeconds()).hasValue(6);
    assertThat(edited.parameters()).startsWith(-1.0);
    assertThat(edited.delay()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"MaxStackSizeFrost", "maxstacksize<Frost>"})
  void aFullStackIsNamedWithOrWithoutBrackets(String trigger) {
    assertThat(parse("freeze,ON:" + trigger).startsOn()).contains(Trigger.MAX_STACK_SIZE);
    assertThat(parse("freeze,ON:" + trigger).stackedName()).isEqualTo("Frost");
  }

  @Test
  void aBareNameAlwaysAppliesAndKeysAloneAreNoEntry() {
    assertThat(parse("buff").chance()).isEqualTo(1);
    assertThat(EffectEntry.parse(",C:1.0")).isEmpty();
  }

  @Property(seed = "1", tries = 500)
  void anyTextGivesFiniteNumbersOrNothing(@ForAll("soup") String text) {
    assertThat(EffectEntry.parse("e," + text).orElseThrow().parameters())
        .hasSize(5)
        .allMatch(Double::isFinite);
    Modifier.parse(text).ifPresent(read -> assertThat(read.valueAt(0.5)).isFinite());
  }

  @Provide
  Arbitrary<String> soup() {
    return Arbitraries.of(
            ",",
            ":",
            "|",
            "&",
            "#",
            " ",
            "$0",
            "$0:",
            "A:",
            "NaN",
            "1e999",
            "-.5",
            "1",
            ",absolute")
        .list()
        .ofMaxSize(8)
        .map(pieces -> String.join("", pieces));
  }
}
