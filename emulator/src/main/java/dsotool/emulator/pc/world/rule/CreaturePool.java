package dsotool.emulator.pc.world.rule;

import dsotool.db.GameData;
import dsotool.db.grammar.Tokens;
import dsotool.db.map.GameMap;
import dsotool.db.template.Monster;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The kinds of creature that live on a map. The client ships no spawn lists, so this is a guess.
 */
public final class CreaturePool {
  private static final Pattern NOT_A_FIGHTER =
      Pattern.compile(
          "_q_|dummy|invisible|body_pile|_grave|_boss_adds|_guardian_", Pattern.CASE_INSENSITIVE);

  /** Such as {@code a0303}. An event's map has no such first word, and goes by its whole Id. */
  private static final Pattern STORY_MAP = Pattern.compile("[a-z]\\d+_");

  private static final String CHAMPION_RANK = "Rank_champion";
  private static final int STRANGERS = 2;

  /** The weakest first. */
  public final List<Monster> ordinary;

  private final List<Monster> champions;

  /** Those whose Id starts like the map's; else its placed ones; else a few that suit its level. */
  public CreaturePool(GameData data, GameMap map) {
    List<Monster> fighters =
        data.monsters().all().stream()
            .filter(CreaturePool::isFighter)
            .sorted(
                Comparator.comparingInt(
                        (Monster monster) -> Math.abs(monster.level() - map.info().level()))
                    .thenComparingDouble(monster -> monster.base().health()))
            .toList();
    Matcher firstWord = STORY_MAP.matcher(lower(map.id()));
    String prefix = firstWord.lookingAt() ? firstWord.group() : lower(map.id());
    Predicate<Monster> local = monster -> lower(monster.id()).startsWith(prefix);
    Set<String> placed =
        map.spawnPoints().stream()
            .map(point -> lower(point.monsterId()))
            .collect(Collectors.toSet());
    champions = fighters.stream().filter(local.and(CreaturePool::isChampion)).toList();
    ordinary =
        Stream.of(
                fighters.stream().filter(local.and(CreaturePool::isOrdinary)),
                fighters.stream()
                    .filter(monster -> placed.contains(lower(monster.id())) && !monster.isBoss()),
                fighters.stream().filter(CreaturePool::isOrdinary).limit(STRANGERS))
            .map(Stream::toList)
            .filter(kinds -> !kinds.isEmpty())
            .findFirst()
            .orElse(List.of());
  }

  /** A list's Id names species, such as {@code entrance_gnome_troll}. */
  public List<Monster> ofList(String listId) {
    List<String> words =
        Tokens.split(lower(listId), "_").stream()
            .filter(word -> word.matches("[a-z]{3,}"))
            .toList();
    List<Monster> named =
        ordinary.stream()
            .filter(monster -> words.stream().anyMatch(lower(monster.id())::contains))
            .toList();
    return named.isEmpty() ? ordinary : named;
  }

  /** One of the map's own champions, or else this creature, promoted. */
  public Monster championFor(Monster kind, RandomGenerator random) {
    return champions.isEmpty()
        ? kind.withRank(CHAMPION_RANK)
        : champions.get(random.nextInt(champions.size()));
  }

  private static boolean isFighter(Monster monster) {
    return !monster.obsolete()
        && !monster.skills().isEmpty()
        && monster.base().health() > 0
        && !monster.isTrap()
        && !NOT_A_FIGHTER.matcher(monster.id()).find();
  }

  private static boolean isChampion(Monster monster) {
    return lower(monster.id()).contains("_champion");
  }

  private static boolean isOrdinary(Monster monster) {
    return (monster.rank().isEmpty() || monster.rank().equalsIgnoreCase("Rank_monster"))
        && !isChampion(monster);
  }

  private static String lower(String id) {
    return id.toLowerCase(Locale.ROOT);
  }
}
