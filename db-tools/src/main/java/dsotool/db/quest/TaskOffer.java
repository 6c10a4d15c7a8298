package dsotool.db.quest;

import dsotool.db.template.Price;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What an open task lets a player do, or watches for.
 *
 * @param id as written, since the client is sent it
 * @param subjects the prop of a switch, the creatures of a region, and else the NPC; in lower case
 * @param items as written. They count together towards {@code amount}
 * @param takes whether the items are given up
 * @param currency of a payment, in lower case
 */
public record TaskOffer(
    Kind kind,
    String id,
    List<String> subjects,
    List<String> items,
    int amount,
    boolean takes,
    boolean replies,
    String currency,
    List<Guard> guards) {

  /** By the tag of its element. */
  public enum Kind {
    SWITCH(QuestEvent.Type.INTERACT),
    DIALOG(QuestEvent.Type.TALK),
    BARTER(QuestEvent.Type.DELIVER),
    PAY(QuestEvent.Type.PAY),
    HOLD_GROUND(QuestEvent.Type.HOLD_GROUND_SUCCEEDED),
    CLEAR_REGION(QuestEvent.Type.REGION_CLEARED);

    private final QuestEvent.Type result;

    Kind(QuestEvent.Type result) {
      this.result = result;
    }

    public QuestEvent.Type result() {
      return result;
    }
  }

  public String key() {
    return id.toLowerCase(Locale.ROOT);
  }

  public boolean concerns(String name) {
    return subjects.contains(name.toLowerCase(Locale.ROOT));
  }

  /** The names of the currencies are a guess, from those of rewards. Empty for any other. */
  public Optional<Price> price() {
    int due = Math.max(0, amount);
    return switch (currency) {
      case "vc", "virtualcurrency", "gold", "" -> Optional.of(Price.ofGold(due));
      case "rc", "realcurrency", "andermant" -> Optional.of(Price.ofAndermant(due));
      default -> Optional.empty();
    };
  }
}
