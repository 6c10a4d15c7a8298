package dsotool.db.template;

import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A row of {@code _Template_ItemSet}.
 *
 * @param parts for each part, the Ids of the items that count as it, in lower case
 */
public record ItemSet(String id, List<Set<String>> parts, List<Bonus> bonuses) implements Template {
  /** What wearing so many different parts gives. */
  public record Bonus(int parts, List<Modifier> modifiers) {
    /** A bar also joins the ends of a range, so only one before {@code N)} ends a bonus. */
    private static final Pattern BETWEEN = Pattern.compile("\\|(?=\\s*+\\d++\\s*+\\))");

    /** Reads {@code N)modifiers|N)modifiers...}, and hands on what it cannot. */
    public static List<Bonus> parseAll(String text, Consumer<String> unreadable) {
      List<Bonus> bonuses = new ArrayList<>();
      for (String bonus : BETWEEN.splitAsStream(text).filter(each -> !each.isBlank()).toList()) {
        List<Modifier> modifiers = new ArrayList<>();
        for (String piece : Tokens.split(Tokens.after(bonus, ')'), ";")) {
          Modifier.parse(piece).ifPresentOrElse(modifiers::add, () -> unreadable.accept(piece));
        }
        Tokens.number(Tokens.before(bonus, ')'))
            .ifPresentOrElse(
                parts -> bonuses.add(new Bonus((int) parts, List.copyOf(modifiers))),
                () -> unreadable.accept(bonus));
      }
      return List.copyOf(bonuses);
    }
  }

  /** {@code worn} holds Ids in lower case. */
  public List<Bonus> bonusesFor(Set<String> worn) {
    long count = parts.stream().filter(part -> !Collections.disjoint(part, worn)).count();
    return bonuses.stream().filter(bonus -> count > 0 && bonus.parts <= count).toList();
  }
}
