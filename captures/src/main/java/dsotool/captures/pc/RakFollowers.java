package dsotool.captures.pc;

import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Follower;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.Observer;
import dsotool.protocol.pc.message.Greeting;
import dsotool.protocol.pc.message.Hello;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the RakNet connections of one capture share. */
public final class RakFollowers {
  final Observer observer;
  final Consumer<Damage> damage;
  final BufferBudget budget = new BufferBudget();
  private final BuildFinder finder;
  private final Grammars grammars;
  private final Set<PcGrammar> noted = new HashSet<>();
  private @Nullable PcGrammar lastNamed;

  public RakFollowers(BuildFinder finder, Observer observer, Consumer<Damage> damage) {
    this.finder = finder;
    this.observer = observer;
    this.damage = damage;
    grammars = finder.grammars();
  }

  /** A follower for the connection that this payload belongs to; empty if it is not RakNet. */
  public Optional<Follower> open(int number, Numbered first) {
    // The chat tier's hello names no version, so a connection starts with the last one named.
    PcGrammar grammar = lastNamed != null ? lastNamed : grammars.usual();
    return RakDetector.parse(first.payload().bytes())
        .map(packet -> new RakFollower(new Conversation(number, Game.PC, first, grammar), this));
  }

  /** Returns whether the connection's build is settled by this. */
  boolean greeted(Captured message, Greeting greeting) {
    String version = greeting instanceof Hello hello ? hello.version() : "";
    if (version.isEmpty()) {
      return message.conversation().grammar().equals(lastNamed);
    }
    lastNamed = grammars.forVersion(version);
    finder.named(lastNamed);
    message.conversation().setGrammar(lastNamed);
    if (grammars.isUnknown(version)) {
      damage.accept(
          Damage.inFrame(
              message.frame(),
              "the client's version is of no known build, so it is read as the newest. If commands"
                  + " are misread, give --build and --commands"));
    }
    return true;
  }

  /** Takes a message of a connection whose build no hello has settled. */
  void findBuild(Captured message) {
    if (!Grammars.holdsCommands(message) || grammars.isFixed()) {
      return;
    }
    Conversation conversation = message.conversation();
    PcGrammar found = finder.find(message, lastNamed);
    boolean changes = !found.equals(conversation.grammar());
    conversation.setGrammar(found);
    if (changes && noted.add(found)) {
      damage.accept(
          Damage.inFrame(
              message.frame(),
              "no hello names the build of %s, so it is read as %s, which fits best"
                  .formatted(conversation, grammars.buildOf(found).name())));
    }
  }
}
