package dsotool.cli.options;

import dsotool.cli.io.CommandFailure;
import dsotool.db.Nearest;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Option;

/** The flag that chooses tiers. */
public final class TierOption {
  @Option(
      names = "--tier",
      paramLabel = "NAME",
      split = ",",
      description =
          "Which tiers: all (default); pc or any of login, character, map, chat; ps2 or any of"
              + " directory, lobby, buddy. relay and dns count only when named.")
  List<String> names = new ArrayList<>();

  public boolean isGiven() {
    return !names.isEmpty();
  }

  public Set<Tier> tiers() {
    Set<Tier> tiers = EnumSet.noneOf(Tier.class);
    for (String name : isGiven() ? names : List.of("all")) {
      tiers.addAll(tiersNamed(name.strip().toLowerCase(Locale.ROOT)));
    }
    return tiers;
  }

  private static List<Tier> tiersNamed(String name) {
    Map<String, List<Tier>> groups = new LinkedHashMap<>();
    groups.put(
        "all", Arrays.stream(Game.values()).flatMap(game -> Tier.of(game).stream()).toList());
    Arrays.stream(Game.values()).forEach(game -> groups.put(game.id(), Tier.of(game)));
    Arrays.stream(Tier.values()).forEach(tier -> groups.put(tier.id(), List.of(tier)));
    return Optional.ofNullable(groups.get(name))
        .orElseThrow(
            () ->
                CommandFailure.badInput(
                    "there is no tier "
                        + name
                        + ". "
                        + Nearest.suggest(
                            name,
                            groups.keySet(),
                            "Choose from " + String.join(", ", groups.keySet()) + ".")));
  }
}
