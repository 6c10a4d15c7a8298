package dsotool.captures.pc;

import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Follower;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.Observer;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.message.Codecs;
import dsotool.protocol.pc.message.Hello;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What the RakNet connections of one capture share. */
public final class RakFollowers {
  final Observer observer;
  final Consumer<Damage> damage;
  final BufferBudget budget = new BufferBudget();
  private final BuildChoice builds;
  private final Map<Codecs, PcGrammar> grammars = new HashMap<>();
  private PcGrammar latest;

  public RakFollowers(BuildChoice builds, Observer observer, Consumer<Damage> damage) {
    this.builds = builds;
    this.observer = observer;
    this.damage = damage;
    latest = grammars.computeIfAbsent(builds.usual(), PcGrammar::new);
  }

  /** A follower for the connection that this payload belongs to; empty if it is not RakNet. */
  public Optional<Follower> open(int number, Numbered first) {
    // The chat tier's hello names no version, so a connection starts with the last one named.
    return RakDetector.parse(first.payload().bytes())
        .map(packet -> new RakFollower(new Conversation(number, Game.PC, first, latest), this));
  }

  void greeted(Captured message, Hello hello) {
    String version = hello.version();
    if (version.isEmpty()) {
      return;
    }
    latest = grammars.computeIfAbsent(builds.forVersion(version), PcGrammar::new);
    message.conversation().setGrammar(latest);
    if (builds.isUnknown(version)) {
      damage.accept(
          Damage.inFrame(
              message.frame(),
              "the client's version is of no known build, so it is read as the newest. If commands"
                  + " are misread, give --build and --commands"));
    }
  }
}
