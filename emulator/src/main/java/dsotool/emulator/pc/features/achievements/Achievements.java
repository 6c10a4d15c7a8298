package dsotool.emulator.pc.features.achievements;

import dsotool.db.social.Achievement;
import dsotool.db.template.Catalog;
import dsotool.db.template.Stack;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.VisitedMaps;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.Room;
import dsotool.emulator.pc.world.item.Storage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Counts what players do towards their achievements, and rewards those that are earned. */
final class Achievements {
  record Changed(Player player, Achievement achievement) implements WorldEvent.OfPlayer {}

  /** An empty name stands for anything of the type. */
  private record Deed(Achievement.Type type, String name) {}

  private final Catalog<Achievement> all;
  private final Map<Deed, List<Achievement>> counters = new HashMap<>();

  Achievements(Catalog<Achievement> all) {
    this.all = all;
    for (Achievement achievement : all.all()) {
      if (!followsFromState(achievement)) {
        for (String name :
            achievement.subjects().isEmpty() ? List.of("") : achievement.subjects()) {
          counters
              .computeIfAbsent(new Deed(achievement.type(), name), unused -> new ArrayList<>())
              .add(achievement);
        }
      }
    }
  }

  /** Counts a deed that goes by any of these names. */
  void count(Player player, Achievement.Type type, List<String> names, int amount) {
    List<Achievement> moved =
        Stream.concat(names.stream(), Stream.of(""))
            .flatMap(
                name ->
                    counters
                        .getOrDefault(new Deed(type, name.toLowerCase(Locale.ROOT)), List.of())
                        .stream())
            .distinct()
            .filter(achievement -> isOpen(player, achievement))
            .toList();
    boolean earned = false;
    for (Achievement achievement : moved) {
      earned |=
          advance(
              player,
              achievement,
              (long) player.get(Attainments.KEY).of(achievement.key()).progress() + amount);
    }
    if (earned) {
      review(player);
    }
  }

  /**
   * Brings up to date those that follow from the character's state, and those whose reward had no
   * room.
   */
  void review(Player player) {
    boolean earned;
    do {
      earned = false;
      for (Achievement achievement : all.all()) {
        if (isOpen(player, achievement)) {
          int before = player.get(Attainments.KEY).of(achievement.key()).progress();
          earned |=
              advance(
                  player,
                  achievement,
                  followsFromState(achievement)
                      ? Math.max(before, reached(player, achievement))
                      : before);
        }
      }
    } while (earned);
  }

  /** A title must be that of an achievement which is earned. */
  boolean givesTitle(Player player, String title) {
    return all.all().stream()
        .anyMatch(
            each ->
                !each.title().isEmpty()
                    && (each.id().equals(title) || each.title().equals(title))
                    && player.get(Attainments.KEY).hasEarned(each.key()));
  }

  /**
   * That each map or quest counts once if there are enough of them, and else each time, is a guess.
   */
  private static boolean followsFromState(Achievement achievement) {
    return switch (achievement.type()) {
      case CLASS_LEVEL, UNLOCK_ACHIEVEMENTS, POINTS -> true;
      case ENTER_MAP, QUEST -> achievement.amount() <= achievement.subjects().size();
      case KILL, INTERACT, PICK_UP, USE -> false;
    };
  }

  private long reached(Player player, Achievement achievement) {
    Attainments own = player.get(Attainments.KEY);
    List<String> subjects = achievement.subjects();
    return switch (achievement.type()) {
      case ENTER_MAP -> subjects.stream().filter(player.get(VisitedMaps.KEY)::has).count();
      case QUEST -> subjects.stream().filter(player.standing()::isClosed).count();
      case CLASS_LEVEL ->
          subjects.isEmpty() || subjects.contains(player.playerClass().charClass().id())
              ? player.level()
              : 0;
      case POINTS ->
          all.all().stream()
              .filter(each -> own.hasEarned(each.key()))
              .mapToLong(Achievement::points)
              .sum();
      default -> subjects.stream().filter(own::hasEarned).count();
    };
  }

  /** A prerequisite that is not served is passed over, or it would lock this one for ever. */
  private boolean isOpen(Player player, Achievement achievement) {
    Attainments own = player.get(Attainments.KEY);
    return !own.hasEarned(achievement.key())
        && achievement.prerequisites().stream()
            .allMatch(key -> own.hasEarned(key) || all.find(key).isEmpty());
  }

  /** Returns whether it has been earned. That waits until its reward fits into the bag. */
  private static boolean advance(Player player, Achievement achievement, long progress) {
    boolean earned =
        progress >= achievement.amount()
            && achievement.reward().map(stack -> give(player, stack)).orElse(true);
    Instant now =
        Instant.ofEpochSecond(player.map().context().calendar().instant().getEpochSecond());
    Attainments.State next =
        new Attainments.State(
            (int) Math.min(progress, achievement.amount()),
            earned ? Optional.of(now) : Optional.empty());
    Attainments own = player.get(Attainments.KEY);
    if (!next.equals(own.of(achievement.key()))) {
      player.set(Attainments.KEY, own.with(achievement.key(), next));
      player.map().publish(new Changed(player, achievement));
    }
    return earned;
  }

  private static boolean give(Player player, Stack reward) {
    int amount =
        Math.min(
            reward.amount(),
            GearSlots.stackLimit(reward.item()) * Room.SMALLEST.cells(Storage.BAG));
    Optional<Inventory> filled =
        player
            .inventory()
            .addAll(player.itemFactory().stacks(reward.item(), amount, player.level()));
    return filled.isPresent() && player.changeInventory(inventory -> filled);
  }
}
