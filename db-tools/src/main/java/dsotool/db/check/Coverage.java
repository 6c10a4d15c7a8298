package dsotool.db.check;

import dsotool.db.GameData;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.Modifier;
import dsotool.db.template.Skill;
import dsotool.db.template.StatusEffect;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How much of the data's combat rules the server acts on. A skill or an effect counts only if
 * nothing in it is passed over.
 *
 * @param gaps what is passed over, the commonest first
 */
public record Coverage(Share skills, Share effects, Share modifiers, List<Gap> gaps) {
  public record Share(long actedOn, long total) {}

  /** {@code name} is a kind of thing and its name, such as {@code modifier Taunt}. */
  public record Gap(String name, long uses) {}

  static Coverage of(GameData game) {
    List<Modifier> modifiers = modifiersOf(game).toList();
    Map<String, Long> uses =
        Stream.concat(
                modifiers.stream().flatMap(Coverage::gapsOf),
                game.skills().all().stream().flatMap(skill -> ownGapsOf(skill, game)))
            .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()));
    return new Coverage(
        share(game.skills().all(), skill -> gapsOf(skill, game)),
        share(game.effects().all(), Coverage::gapsOf),
        share(modifiers, Coverage::gapsOf),
        uses.entrySet().stream()
            .map(each -> new Gap(each.getKey(), each.getValue()))
            .sorted(Comparator.comparingLong(Gap::uses).reversed())
            .toList());
  }

  private static <T> Share share(List<T> all, Function<T, Stream<String>> gaps) {
    return new Share(
        all.stream().filter(each -> gaps.apply(each).findAny().isEmpty()).count(), all.size());
  }

  private static Stream<Modifier> modifiersOf(GameData game) {
    return Stream.of(
            game.effects().all().stream().flatMap(StatusEffect::modifiers),
            game.enchantments().all().stream().flatMap(each -> each.modifiers().stream()),
            game.items().all().stream().flatMap(item -> item.powers().modifiers().stream()),
            game.sheetRules().sets().stream()
                .flatMap(set -> set.bonuses().stream())
                .flatMap(bonus -> bonus.modifiers().stream()))
        .flatMap(Function.identity());
  }

  private static Stream<String> ownGapsOf(Skill skill, GameData game) {
    Stream.Builder<String> gaps = Stream.builder();
    if (skill.type() == Skill.Type.OTHER) {
      gaps.add("skill type " + (skill.typeName().isEmpty() ? "(none)" : skill.typeName()));
    }
    skill.effects().flatMap(Coverage::gapsOf).forEach(gaps);
    skill
        .effects()
        .filter(entry -> game.effects().find(entry.effectId()).isEmpty())
        .forEach(entry -> gaps.add("missing effect " + entry.effectId()));
    return gaps.build();
  }

  private static Stream<String> gapsOf(Skill skill, GameData game) {
    return Stream.concat(
        ownGapsOf(skill, game),
        skill
            .effects()
            .flatMap(entry -> game.effects().find(entry.effectId()).stream())
            .flatMap(Coverage::gapsOf));
  }

  private static Stream<String> gapsOf(StatusEffect effect) {
    return effect.modifiers().flatMap(Coverage::gapsOf);
  }

  private static Stream<String> gapsOf(Modifier modifier) {
    return switch (modifier.attribute()) {
      case OTHER -> Stream.of("modifier " + modifier.name());
      case ACTOR_STATUS_EFFECT, SKILL_STATUS_EFFECT ->
          modifier
              .rule()
              .map(rule -> gapsOf(rule.entry()))
              .orElseGet(
                  () ->
                      Stream.of("rule " + modifier.names().stream().findFirst().orElse("(none)")));
      case ACTOR_FEATURE ->
          modifier.targets().stream()
              .filter(
                  target ->
                      Stream.of(Modifier.MOVEMENT, Modifier.SKILLS, Modifier.DAMAGE)
                          .noneMatch(
                              known -> known.equalsIgnoreCase(target) && modifier.disables(known)))
              .map(target -> "feature " + target);
      default -> Stream.empty();
    };
  }

  private static Stream<String> gapsOf(EffectEntry entry) {
    return Stream.concat(
            entry.startsOn().filter(on -> !on.happens()).map(on -> entry.keys().get("on")).stream(),
            entry
                .endsOn()
                .filter(off -> !off.happens())
                .map(off -> entry.keys().get("off"))
                .stream())
        .map(name -> "trigger " + name);
  }
}
