package dsotool.db.check;

import static java.util.Map.entry;

import dsotool.db.schema.Tables;
import java.util.Map;

/** Wire indexes seen in the live game's traffic. They judge a database, and are never served. */
final class KnownIndexes {
  private static final Map<String, Integer> SKILLS =
      Map.ofEntries(
          entry("AnderworldCreatureStrike", 440),
          entry("angrystrike", 1838),
          entry("mightyswing", 1839),
          entry("mighty360", 1842),
          entry("stuncharge", 1843),
          entry("frenzyshout", 1846),
          entry("enragingleap", 1849),
          entry("mightybash", 1851),
          entry("spikedShield", 1854));

  private static final Map<String, Integer> EFFECTS =
      Map.ofEntries(
          entry("debuff_cc_frost", 124),
          entry("Invulnerable", 740),
          entry("InvulnerablePremiumRespawn", 742),
          entry("map_respawn", 750),
          entry("resurrect_self", 752),
          entry("a0001_tutorial_heal_on_low_health", 1350),
          entry("skill_seismicslam_debuff_armor", 5158),
          entry("warrior_spikedShield_buff", 5169),
          entry("skill_frenzyshout_buff_armor", 5184),
          entry("skill_frenzyshout_buff_resistance", 5185),
          entry("skill_frenzyshout_buff_lifeleech", 5194));

  static final Map<String, Map<String, Integer>> BY_TABLE =
      Map.of(Tables.SKILL, SKILLS, Tables.EFFECT, EFFECTS);

  private KnownIndexes() {}
}
