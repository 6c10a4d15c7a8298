package dsotool.db.template;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.Fixtures;
import dsotool.testing.ClientFixtures;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CastFormTest {
  /** Each row is a skill's type, its targeting, what else it has, and the command that is safe. */
  private static final String ROWS =
      """
      Charge            Actor          bullet  none
      ChargeThrough     Point          bullet  none
      Jump              Radius         damage  none
      Shifted           Radius         bullet  SHIFTED
      Shifted           RandomPosition bullet  SHIFTED
      Shifted           User           summons SHIFTED_SUMMON
      Shifted           Actor          bullet  none
      Shifted           Radius         damage  none
      RangedTargetPoint Actor          bullet  POINT_BULLET
      RangedTarget      Location       bullet  POINT_BULLET
      RangedTarget      Angle          bullet  TARGET_BULLET
      Ranged            Target         bullet  TARGET_BULLET
      Melee             Actor          bullet  TARGET_BULLET
      Melee             Cone           bullet  BULLET
      Melee             Angle          damage  PLAIN
      Melee             User           summons PLAIN
      Melee             User           effects PLAIN
      Melee             User           nothing none
      Ranged            Actor          damage  BULLET
      RangedTarget      Actor          damage  TARGET_BULLET
      MeleeTarget       Actor          damage  TARGET
      RangedTargetPoint Point          damage  none
      Teleport          User           effects none
      """;

  @Test
  void theFirstRuleThatFitsDecides(@TempDir Path folder) {
    ClientFixtures.make(
        folder,
        "ROWS = '''"
            + ROWS
            + "'''\n"
            + """
            HAS = {"bullet": {"SkillBulletId": "no_row"}, "damage": {"DamageModifier": 1}, "nothing": {},
                   "summons": {"Summons": 1}, "effects": {"UserStatusEffects": "glow"}}
            write(STATIC, database(_Template_Skill=[
              {"Id": line, "SkillType": line.split()[0], "TargetingType": line.split()[1], **HAS[line.split()[2]]}
              for line in ROWS.splitlines()]))
            """);

    assertThat(Fixtures.load(folder).skills().all())
        .hasSize((int) ROWS.lines().count())
        .allSatisfy(
            skill ->
                assertThat(skill.id())
                    .endsWith(" " + CastForm.of(skill).map(Enum::name).orElse("none")));
  }
}
