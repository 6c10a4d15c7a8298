package dsotool.emulator.pc.features.talents;

import dsotool.db.template.Price;
import dsotool.db.template.Talent;
import dsotool.db.template.TalentRules;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import java.util.Map;
import java.util.function.Predicate;

/** Spends talent points and takes them back. */
public final class TalentService {
  /** Skill presets from this one on are bought. */
  private static final int FIRST_BOUGHT_PRESET = 4;

  record Changed(Player player, Talent.Category category) implements WorldEvent.OfPlayer {}

  record PresetBought(Player player) implements WorldEvent.OfPlayer {}

  /**
   * The client has shown what it asked for, or has not heard of its points, and must be told all.
   */
  record Restated(Player player) implements WorldEvent.OfPlayer {}

  private final Player player;
  private final TalentRules rules;

  public TalentService(Player player) {
    this.player = player;
    rules = player.map().data().talents();
  }

  /** In the preset that is in use. Below 0 if the operator has taken levels away. */
  public int pointsLeft(Talent.Category category) {
    long progress =
        category == Talent.Category.SKILL ? player.level() : talents().tree(category).experience();
    return rules.pointsAt(category, progress) - pointsOf(talents().inUse(rules, category));
  }

  public void raise(String id, int ranks) {
    Talent talent = rules.all().find(id).orElse(null);
    int rank =
        talent == null ? 0 : talents().inUse(rules, talent.category()).getOrDefault(talent, 0);
    if (talent == null
        || !talent.classes().contains(player.playerClass().charClass())
        || talent.unlockLevel() > player.level()
        || ranks < 1
        || ranks > talent.maxRank() - rank
        || talent.pointsFor(rank + ranks) - talent.pointsFor(rank)
            > pointsLeft(talent.category())) {
      refuse();
    } else {
      change(
          talent.category(),
          talents().with(talent, talents().tree(talent.category()).preset(), rank + ranks));
    }
  }

  /** Only a fame talent can be given up by itself. */
  public void giveUp(String id) {
    rules
        .all()
        .find(id)
        .filter(talent -> talent.category() == Talent.Category.FAME)
        .ifPresentOrElse(
            talent -> change(talent.category(), talents().with(talent, 0, 0)), this::refuse);
  }

  public void usePreset(Talent.Category category, int preset) {
    Talents.Tree tree = talents().tree(category);
    if (owns(category, preset)) {
      change(
          category,
          talents()
              .with(category, new Talents.Tree(preset, tree.boughtPresets(), tree.experience())));
    } else {
      refuse();
    }
  }

  /** Takes back the talents of a preset that pass the test, for gold. */
  public void reset(Talent.Category category, int preset, Predicate<Talent> test) {
    Map<Talent, Integer> undone = talents().chosen(rules, category, preset);
    undone.keySet().removeIf(test.negate());
    player
        .wallet()
        .buy(
            rules.resetPrice(category, player.level(), pointsOf(undone)),
            pay -> {
              pay.run();
              Talents left = talents();
              for (Talent talent : undone.keySet()) {
                left = left.with(talent, preset, 0);
              }
              change(category, left);
            },
            this::refuse);
  }

  /** {@code count} is how many the character will then have paid for. */
  public void buyPreset(int count) {
    Talent.Category skills = Talent.Category.SKILL;
    int forSale = Math.min(rules.presetPrices().size(), skills.presets() - FIRST_BOUGHT_PRESET);
    if (count != talents().tree(skills).boughtPresets() + 1 || count > forSale) {
      refuse();
      return;
    }
    player
        .wallet()
        .buy(
            Price.ofAndermant(rules.presetPrices().get(count - 1)),
            pay -> {
              pay.run();
              Talents.Tree tree = talents().tree(skills);
              player.set(
                  Talents.KEY,
                  talents()
                      .with(skills, new Talents.Tree(tree.preset(), count, tree.experience())));
              player.map().publish(new PresetBought(player));
            },
            this::refuse);
  }

  public void addExperience(Talent.Category category, long amount) {
    Talents.Tree tree = talents().tree(category);
    player.set(
        Talents.KEY,
        talents()
            .with(
                category,
                new Talents.Tree(tree.preset(), tree.boughtPresets(), tree.experience() + amount)));
    player.map().publish(new Restated(player));
  }

  void refuse() {
    player.map().publish(new Restated(player));
  }

  private boolean owns(Talent.Category category, int preset) {
    int free =
        Math.max(
            1, Math.min(rules.freePresets(), Math.min(FIRST_BOUGHT_PRESET, category.presets())));
    return (preset >= 0 && preset < free)
        || (preset >= FIRST_BOUGHT_PRESET
            && preset < FIRST_BOUGHT_PRESET + talents().tree(category).boughtPresets());
  }

  private void change(Talent.Category category, Talents changed) {
    player.set(Talents.KEY, changed);
    TalentEffects.update(player);
    player.map().publish(new Changed(player, category));
  }

  private Talents talents() {
    return player.get(Talents.KEY);
  }

  private static int pointsOf(Map<Talent, Integer> ranks) {
    return ranks.entrySet().stream()
        .mapToInt(each -> each.getKey().pointsFor(each.getValue()))
        .sum();
  }
}
