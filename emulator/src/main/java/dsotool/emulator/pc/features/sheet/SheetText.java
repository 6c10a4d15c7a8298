package dsotool.emulator.pc.features.sheet;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Stat;
import dsotool.db.sheet.Sheet;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.world.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A player's numbers with their sources, to hold beside the client's screen. */
final class SheetText {
  private static final Set<Stat> SHARES =
      Set.of(Stat.CRITICAL_CHANCE, Stat.BLOCK_CHANCE, Stat.BLOCK_REDUCTION, Stat.REFLECTION);

  /** The numbers that start from another, or from one that no source states. */
  private static final Map<Stat, String> STARTS =
      Map.of(
          Stat.MIN_DAMAGE, "min weapon damage",
          Stat.MAX_DAMAGE, "max weapon damage",
          Stat.CREATURE_DAMAGE, "1",
          Stat.ATTACK_SPEED, "1 + weapon speed",
          Stat.CRITICAL_CHANCE, "critical rating",
          Stat.CRITICAL_FACTOR, "the game's base",
          Stat.BLOCK_CHANCE, "block rating",
          Stat.EXPERIENCE_GAIN, "1",
          Stat.DROP_AMOUNT, "1");

  private SheetText() {}

  static String of(Player player) {
    List<String> lines = new ArrayList<>();
    lines.add(
        player.name() + ", level " + player.level() + " " + player.playerClass().charClass().id());
    PlayerClass.Body body = player.playerClass().body();
    for (Stat stat : Stat.values()) {
      String name = stat.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      lines.add("%-22s %s".formatted(name, value(player.sheet(), stat)));
      if (STARTS.containsKey(stat)) {
        lines.add("    from " + STARTS.get(stat));
      } else if (stat == Stat.HEALTH_REGENERATION) {
        lines.add(period(body.health(), "max health"));
      } else if (stat == Stat.RESOURCE_REGENERATION) {
        lines.add(period(body.resource(), "max resource"));
      }
      player.sheet().sharesOf(stat).forEach(share -> lines.add(line(share)));
    }
    return String.join("\n", lines);
  }

  private static String value(Sheet sheet, Stat stat) {
    return Arrays.stream(DamageType.values())
        .filter(type -> Stat.resistanceTo(type) == stat)
        .findFirst()
        .map(
            type ->
                number(sheet.get(stat)) + ", which takes away " + percent(sheet.reduction(type)))
        .orElse(SHARES.contains(stat) ? percent(sheet.get(stat)) : number(sheet.get(stat)));
  }

  /** The total is for a second, but its sources are for the class's own period. */
  private static String period(PlayerClass.Regeneration regeneration, String maximum) {
    return "    once in each %s s, with shares of %s"
        .formatted(number(regeneration.seconds()), maximum);
  }

  private static String line(Sheet.Share share) {
    String value =
        (share.value() > 0 ? "+" : "")
            + (share.relative() ? percent(share.value()) : number(share.value()));
    return "    %-10s %s %s"
        .formatted(
            value, share.source().kind().name().toLowerCase(Locale.ROOT), share.source().name());
  }

  private static String percent(double share) {
    return number(100 * share) + "%";
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%.2f", value).replaceFirst("\\.?0+$", "");
  }
}
