package dsotool.emulator.pc.world.content;

import dsotool.db.GameData;
import dsotool.db.map.MapInfo;
import dsotool.db.template.Monster;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The kinds of creature that live on a map. The client ships no spawn lists, so this is a guess.
 */
final class CreaturePool {
  private static final Pattern NOT_A_FIGHTER =
      Pattern.compile(
          "_q_|dummy|invisible|body_pile|_grave|_boss_adds|_guardian_", Pattern.CASE_INSENSITIVE);
  private static final int STRANGERS = 2;

  private CreaturePool() {}

  /** Those whose Id starts like the map's, or else a few that suit its level; the weakest first. */
  static List<Monster> of(GameData data, MapInfo map) {
    List<Monster> fighters =
        data.monsters().all().stream()
            .filter(CreaturePool::isOrdinary)
            .sorted(
                Comparator.comparingInt(
                        (Monster monster) -> Math.abs(monster.level() - map.level()))
                    .thenComparingDouble(monster -> monster.base().health()))
            .toList();
    String prefix = map.id().split("_", 2)[0] + "_";
    List<Monster> locals =
        fighters.stream()
            .filter(monster -> monster.id().regionMatches(true, 0, prefix, 0, prefix.length()))
            .toList();
    return locals.isEmpty() ? fighters.stream().limit(STRANGERS).toList() : locals;
  }

  private static boolean isOrdinary(Monster monster) {
    return (monster.rank().isEmpty() || monster.rank().equalsIgnoreCase("Rank_monster"))
        && !monster.obsolete()
        && !monster.skills().isEmpty()
        && monster.base().health() > 0
        && !NOT_A_FIGHTER.matcher(monster.id()).find();
  }
}
