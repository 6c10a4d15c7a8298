package dsotool.db.grammar;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an {@code ActorStatusEffect} or a {@code SkillStatusEffect} modifier says.
 *
 * @param adds true for {@code add}; {@code mod} edits the keys of an entry that is there
 * @param skill the Id or group of the skills whose list it changes; empty for the actor's own rules
 */
public record EffectRule(boolean adds, Host host, String skill, EffectEntry entry) {
  /** Who gets the effect. */
  public enum Host {
    /** The rule's holder, or a skill's caster. */
    SELF,
    VICTIM,
    GROUND
  }

  private static final Map<String, Host> HOSTS =
      Map.of("ae", Host.SELF, "ue", Host.SELF, "ve", Host.VICTIM, "le", Host.GROUND);
  private static final Pattern OPERATION = Pattern.compile("(add|mod)([auvl]e)");

  static Optional<EffectRule> parse(Attribute attribute, List<String> arguments) {
    boolean ofSkill = attribute == Attribute.SKILL_STATUS_EFFECT;
    int entryAt = ofSkill ? 2 : 1;
    if (!(ofSkill || attribute == Attribute.ACTOR_STATUS_EFFECT) || arguments.size() <= entryAt) {
      return Optional.empty();
    }
    Matcher operation = OPERATION.matcher(arguments.get(0).toLowerCase(Locale.ROOT));
    return EffectEntry.parse(String.join(",", arguments.subList(entryAt, arguments.size())))
        .filter(unused -> operation.matches())
        .map(
            entry ->
                new EffectRule(
                    operation.group(1).equals("add"),
                    requireNonNull(HOSTS.get(operation.group(2))),
                    ofSkill ? Tokens.bare(arguments.get(1)) : "",
                    entry));
  }

  public EffectRule with(EffectEntry other) {
    return new EffectRule(adds, host, skill, other);
  }

  /** Whether its holder has the effect for as long as it has the rule. */
  public boolean isImmediate() {
    return host == Host.SELF
        && entry.chance() > 0
        && entry.startsOn().filter(Trigger::isImmediate).isPresent();
  }
}
