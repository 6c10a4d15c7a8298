package dsotool.emulator.pc.features.talents;

import dsotool.db.template.Talent;
import dsotool.db.template.TalentRules;
import dsotool.emulator.pc.world.key.Key;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * A character's talents. The points that are left are worked out from these, and never stored.
 *
 * @param ranks each is at least 1
 */
public record Talents(Map<Talent.Category, Tree> trees, Map<Choice, Integer> ranks) {
  public static final Key<Talents> KEY = new Key<>("talents");

  static final Talents NONE = new Talents(Map.of(), Map.of());

  /**
   * One category.
   *
   * @param preset the one in use
   * @param experience unused for skills, whose points come with the character's level
   */
  public record Tree(int preset, int boughtPresets, long experience) {}

  public record Choice(Talent.Category category, int preset, String talent) {}

  public Tree tree(Talent.Category category) {
    return trees.getOrDefault(category, new Tree(0, 0, 0));
  }

  /** The ranks of one preset, by Id. A talent that the data lacks is kept, but does not count. */
  public Map<Talent, Integer> chosen(TalentRules rules, Talent.Category category, int preset) {
    Map<Talent, Integer> chosen = new TreeMap<>(Comparator.comparing(Talent::id));
    ranks.forEach(
        (choice, rank) -> {
          if (choice.category == category && choice.preset == preset) {
            rules
                .all()
                .find(choice.talent)
                .filter(talent -> talent.category() == category)
                .ifPresent(talent -> chosen.put(talent, Math.min(rank, talent.maxRank())));
          }
        });
    return chosen;
  }

  Map<Talent, Integer> inUse(TalentRules rules, Talent.Category category) {
    return chosen(rules, category, tree(category).preset);
  }

  Talents with(Talent.Category category, Tree tree) {
    Map<Talent.Category, Tree> changed = new HashMap<>(trees);
    changed.put(category, tree);
    return new Talents(Map.copyOf(changed), ranks);
  }

  /** Rank 0 gives the talent up. */
  Talents with(Talent talent, int preset, int rank) {
    Map<Choice, Integer> changed = new HashMap<>(ranks);
    changed
        .keySet()
        .removeIf(
            choice ->
                choice.category == talent.category()
                    && choice.preset == preset
                    && choice.talent.equalsIgnoreCase(talent.id()));
    if (rank > 0) {
      changed.put(new Choice(talent.category(), preset, talent.id()), rank);
    }
    return new Talents(trees, Map.copyOf(changed));
  }
}
