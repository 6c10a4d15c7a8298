package dsotool.emulator.pc.features.player;

import dsotool.db.GameData;
import dsotool.db.grammar.Operand;
import dsotool.db.template.Levels;
import dsotool.db.template.Monster;
import dsotool.db.template.Price;
import dsotool.db.template.StatusEffect;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Ground;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The operator's commands that try a player out. */
final class PlayerConsole {
  private static final int MAX_SPAWNED = 1000;
  private static final double SPAWN_DISTANCE = 4;

  private static final String COPPER = "copper";
  private static final String ANDERMANT = "andermant";
  private static final List<String> CURRENCIES =
      List.of(COPPER, ANDERMANT, Price.BADGES, Price.GLYPHS, Price.DRAKEN, Price.LEGACY);

  private PlayerConsole() {}

  static String spawn(Player near, ConsoleArguments words) {
    MapInstance map = near.map();
    Monster monster =
        words.lookUp("creature", map.data().monsters()::find, map.data().monsters()::ids);
    int count = words.count(Math.min(MAX_SPAWNED, Spawn.MAX_CREATURES - map.creatureCount()));
    for (int i = 0; i < count; i++) {
      map.spawn(
          new Spawn(
              monster,
              near.level(),
              Ground.spread(near.position(), i, SPAWN_DISTANCE, SPAWN_DISTANCE),
              0,
              0));
    }
    return "Spawned " + count + " " + monster.id() + " near " + near.name() + ".";
  }

  static String level(Player player, ConsoleArguments words) {
    Levels.Level row =
        player.playerClass().levels().at((int) words.number("level", 1, Levels.PLAYER_CAP));
    player.advance(row.number(), row.experience());
    return player.name() + " is level " + player.level() + ".";
  }

  static String pay(Player player, ConsoleArguments words) {
    int amount = (int) words.number("amount", 1, 999_999_999);
    List<String> known =
        Stream.concat(CURRENCIES.stream(), player.map().data().market().currencies().stream())
            .toList();
    String currency =
        words.remaining() == 0
            ? COPPER
            : words.lookUp(
                "currency",
                name -> known.stream().filter(name::equalsIgnoreCase).findFirst(),
                () -> known);
    player
        .wallet()
        .earn(
            switch (currency) {
              case COPPER -> Price.ofGold(amount);
              case ANDERMANT -> Price.ofAndermant(amount);
              default -> Price.of(currency, amount);
            });
    return "Paid " + player.name() + " " + amount + " " + currency + ".";
  }

  static String effect(Player player, ConsoleArguments words) {
    GameData data = player.map().data();
    StatusEffect effect = words.lookUp("effect", data.effects()::find, data.effects()::ids);
    double seconds =
        words.remaining() == 0 ? effect.seconds() : words.number("number of seconds", 0, 86_400);
    List<Double> parameters = new ArrayList<>();
    while (words.remaining() > 0 && parameters.size() < Operand.Parameter.NAMES.size()) {
      parameters.add(words.number("parameter", -1_000_000, 1_000_000));
    }
    player
        .map()
        .effects()
        .apply(EffectSpec.of(effect, List.copyOf(parameters), seconds), player, player);
    return player.name() + " has " + effect.id() + " for " + seconds + " s.";
  }
}
