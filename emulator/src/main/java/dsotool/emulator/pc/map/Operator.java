package dsotool.emulator.pc.map;

import dsotool.captures.encode.TypedMessage;
import dsotool.db.map.Point;
import dsotool.emulator.pc.feature.ConsoleArguments;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.session.Session;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.store.Names;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The operator's console: one line in, its answer out. It waits for the loops, so keep it off them.
 */
public final class Operator {
  private record Present(MapSession session, PlayerController controller) {
    String name() {
      return session.identity().name();
    }
  }

  private final MapTier tier;
  private final Predicate<String> announcer;

  /** {@code announcer} says a line to everyone, and returns false if it cannot. */
  public Operator(MapTier tier, Predicate<String> announcer) {
    this.tier = tier;
    this.announcer = announcer;
  }

  public List<String> run(String line) {
    ConsoleArguments words = new ConsoleArguments(line);
    if (words.remaining() == 0) {
      return List.of();
    }
    String verb = words.next("command").toLowerCase(Locale.ROOT);
    try {
      return switch (verb) {
        case "who" -> who();
        case "say" -> List.of(say(words.rest()));
        case "send" -> List.of(send(player(words), words.rest()));
        case "kick" -> List.of(kick(player(words).session));
        case "help", "?" -> usages().toList();
        default -> List.of(runFeatureCommand(verb, words));
      };
    } catch (ConsoleArguments.Mistake mistake) {
      return Stream.concat(
              Stream.of(String.valueOf(mistake.getMessage())),
              usages()
                  .filter(usage -> usage.startsWith(verb + " "))
                  .map(usage -> "Usage: " + usage))
          .toList();
    }
  }

  private Stream<String> usages() {
    return Stream.concat(
        Stream.of(
            "who", "say TEXT", "kick PLAYER", "send PLAYER COMMAND [JSON] | JSON | HEX[/BITS]"),
        tier.features().consoleCommands().stream().map(FeatureRegistry.ConsoleCommand::usage));
  }

  private String runFeatureCommand(String verb, ConsoleArguments words) {
    FeatureRegistry.ConsoleCommand command =
        tier.features().consoleCommands().stream()
            .filter(each -> each.usage().startsWith(verb + " "))
            .findFirst()
            .orElseThrow(
                () -> new ConsoleArguments.Mistake("There is no command " + verb + ". Type help."));
    Present present = player(words);
    return present
        .controller
        .call(player -> command.action().apply(player, words))
        .orElse(present.name() + " has just left.");
  }

  private List<String> who() {
    List<String> lines =
        present().stream()
            .flatMap(
                each -> each.controller.call(player -> describe(player, each.session)).stream())
            .toList();
    return lines.isEmpty() ? List.of("Nobody is in the world.") : lines;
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

  private String say(String text) {
    if (text.isEmpty()) {
      throw new ConsoleArguments.Mistake("The text is missing.");
    }
    return announcer.test(text) ? "Said." : "Saying needs the chat tier in this process.";
  }

  private String send(Present to, String typed) {
    Session session = to.session.session();
    Optional<Integer> actor = to.controller.call(Player::id);
    if (actor.isEmpty()) {
      return to.name() + " has just left.";
    }
    try {
      Bits message = TypedMessage.parse(typed, session.codec(), actor.get());
      tier.mailbox().execute(() -> session.guard(() -> session.send(message)));
      return "Sent " + message.length() + " bits to " + to.name() + ".";
    } catch (MalformedException e) {
      throw new ConsoleArguments.Mistake("Nothing was sent: " + e.getMessage() + ".");
    }
  }

  private String kick(MapSession session) {
    String name = session.identity().name();
    tier.mailbox().execute(() -> session.session().dismiss("the operator kicked " + name));
    return "Kicked " + name + ".";
  }

  private Present player(ConsoleArguments words) {
    List<Present> present = present();
    return words.lookUp(
        "player",
        name ->
            present.stream()
                .filter(each -> Names.key(each.name()).equals(Names.key(name)))
                .findFirst(),
        () -> present.stream().map(Present::name).toList());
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
