package dsotool.emulator.pc.map;

import dsotool.captures.encode.TypedMessage;
import dsotool.db.map.Point;
import dsotool.emulator.console.Answer;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.console.OnlinePlayer;
import dsotool.emulator.console.OperatorConsole;
import dsotool.emulator.host.Game;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.session.Session;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.store.Names;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** The map tier's share of the operator's console: the commands that act on one player. */
final class MapConsole {
  private record Present(MapSession session, PlayerController controller) {
    String name() {
      return session.identity().name();
    }
  }

  private final MapTier tier;

  MapConsole(MapTier tier) {
    this.tier = tier;
  }

  void addTo(OperatorConsole console) {
    console.addPlayers(this::online);
    console.add(
        "send PLAYER COMMAND [JSON] | JSON | HEX[/BITS]",
        words -> withPlayer(words, present -> send(present, words.rest())));
    for (FeatureRegistry.ConsoleCommand command : tier.features().consoleCommands()) {
      console.add(
          command.usage(),
          words ->
              withPlayer(
                  words,
                  present ->
                      present.controller.call(player -> command.action().apply(player, words))));
    }
  }

  /** {@code action} gives nothing if the player has gone meanwhile. */
  private Answer withPlayer(ConsoleArguments words, Function<Present, Optional<String>> action) {
    String name = words.next("player");
    List<Present> present = present();
    return present.stream()
        .filter(each -> Names.key(each.name()).equals(Names.key(name)))
        .findFirst()
        .map(
            found ->
                action
                    .apply(found)
                    .map(Answer::done)
                    .orElse(Answer.failed(found.name() + " has just left.")))
        .orElseGet(
            () -> OperatorConsole.noSuchPlayer(name, present.stream().map(Present::name).toList()));
  }

  private List<OnlinePlayer> online() {
    return present().stream()
        .flatMap(
            each ->
                each
                    .controller
                    .call(
                        player ->
                            new OnlinePlayer(
                                Game.PC.id(),
                                each.name(),
                                describe(player, each.session),
                                () -> kick(each)))
                    .stream())
        .toList();
  }

  private static String describe(Player player, MapSession session) {
    Point at = player.position();
    return String.format(
        Locale.ROOT,
        "%s, level %d %s, health %d/%d, on %s at %.1f %.1f %.1f, from %s",
        player.name(),
        player.level(),
        player.playerClass().charClass().id(),
        player.health(),
        player.maxHealth(),
        player.map().definition().access().id(),
        at.x(),
        at.y(),
        at.z(),
        session.session().remote());
  }

  private Optional<String> send(Present to, String typed) {
    Session session = to.session.session();
    try {
      return to.controller
          .call(Player::id)
          .map(
              actor -> {
                Bits message = TypedMessage.parse(typed, session.codec(), actor);
                tier.mailbox().execute(() -> session.guard(() -> session.send(message)));
                return "Sent " + message.length() + " bits to " + to.name() + ".";
              });
    } catch (MalformedException e) {
      throw new ConsoleArguments.Mistake("Nothing was sent: " + e.getMessage() + ".");
    }
  }

  private void kick(Present player) {
    tier.mailbox()
        .execute(() -> player.session.session().dismiss("the operator kicked " + player.name()));
  }

  private List<Present> present() {
    return tier.context()
        .loop()
        .call(
            () ->
                tier.sessions().stream()
                    .flatMap(
                        session ->
                            session.controller().stream()
                                .map(controller -> new Present(session, controller)))
                    .toList());
  }
}
