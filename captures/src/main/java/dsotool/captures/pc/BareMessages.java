package dsotool.captures.pc;

import static java.util.Objects.requireNonNull;

import dsotool.captures.Protocol;
import dsotool.captures.traffic.BareLine;
import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Leaves;
import dsotool.captures.traffic.LruMap;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.Observer;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Reading;
import dsotool.protocol.Side;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Shape;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Reads lines that each hold one message or datagram of the PC game, whatever the others hold. */
public final class BareMessages {
  /** What the files of recorded vectors call the builds. */
  private static final Map<String, String> ALIASES =
      Map.of("seed", "rel261", "other", "rel261-219");

  private static final int MAX_UNKNOWN_BUILDS = 64;

  /** One way to read a message of which the line does not say everything. */
  private record Guess(PcGrammar grammar, Side from, Layer layer, Bits bits, Reading reading) {
    boolean isWhole() {
      return reading.parts().stream().allMatch(Part::complete);
    }

    boolean isSound() {
      return reading.parts().stream().allMatch(part -> part.problem() == null);
    }

    int knownBits() {
      return Leaves.width(reading.root(), field -> field.shape() == Shape.VALUE);
    }
  }

  private static final Comparator<Guess> FIT =
      Comparator.comparing(Guess::isWhole)
          .thenComparingLong(guess -> Grammars.wholeParts(guess.reading))
          .thenComparing(Guess::isSound)
          .thenComparingInt(Guess::knownBits);

  private final LruMap<String, Boolean> unknownBuilds = new LruMap<>(MAX_UNKNOWN_BUILDS);
  private final Map<Side, Fragments> fragments = new EnumMap<>(Side.class);
  private final BufferBudget budget = new BufferBudget();
  private final Grammars grammars;
  private final Observer observer;
  private final Consumer<Damage> damage;

  public BareMessages(Grammars grammars, Observer observer, Consumer<Damage> damage) {
    this.grammars = grammars;
    this.observer = observer;
    this.damage = damage;
  }

  /** Hands on the line's messages as a connection with this number. False if it has none. */
  public boolean read(int number, BareLine line) {
    List<PcGrammar> builds = buildsFor(line);
    if (builds.isEmpty()) {
      return false;
    }
    List<Side> sides = line.from() != null ? List.of(line.from()) : List.of(Side.values());
    Packet packet =
        line.form() == BareLine.Form.MESSAGE ? null : RakDetector.parse(line.bytes()).orElse(null);
    if (line.form() != BareLine.Form.DATAGRAM) {
      // 0x84 begins both a datagram and a message, so a line without a layer may be either.
      Guess message = best(builds, sides, PcGrammar.layerOf(line.bytes()), lengthsOf(line));
      if (packet == null || message.isWhole()) {
        Conversation conversation = open(number, line, message);
        deliver(conversation, message, Captured.UNORDERED);
        observer.ended(conversation);
        return true;
      }
    }
    if (packet == null) {
      report(line, "its " + line.bytes().byteCount() + " bytes are no whole RakNet packet");
      return false;
    }
    Side from =
        line.from() != null
            ? line.from()
            : RakDetector.sender(packet, line.bytes().firstByte()).orElse(Side.SERVER);
    return readPacket(number, line, packet, builds, from);
  }

  /** Reports the split messages that never became whole. */
  public void finish() {
    fragments.values().forEach(Fragments::abandonAll);
  }

  private boolean readPacket(
      int number, BareLine line, Packet packet, List<PcGrammar> builds, Side from) {
    Conversation conversation = null;
    if (packet instanceof Offline) {
      Guess message = best(builds, List.of(from), Layer.OFFLINE, List.of(line.bytes()));
      conversation = open(number, line, message);
      deliver(conversation, message, Captured.UNORDERED);
    } else if (packet instanceof Datagram datagram) {
      for (Frame frame : datagram.frames()) {
        Bits whole =
            frame.split() == null
                ? frame.payload()
                : fragmentsFrom(from).add(frame.split(), frame.payload());
        if (whole != null) {
          Guess message = best(builds, List.of(from), PcGrammar.layerOf(whole), List.of(whole));
          conversation = conversation != null ? conversation : open(number, line, message);
          boolean ordered = frame.reliability() == Reliability.RELIABLE_ORDERED;
          deliver(conversation, message, ordered ? frame.orderingIndex() : Captured.UNORDERED);
        }
      }
    }
    if (conversation != null) {
      observer.ended(conversation);
    }
    return conversation != null;
  }

  private List<PcGrammar> buildsFor(BareLine line) {
    String build = line.build();
    if (build == null || grammars.isFixed()) {
      return grammars.candidates();
    }
    String name = ALIASES.getOrDefault(build, build);
    List<PcGrammar> named =
        grammars.candidates().stream()
            .filter(grammar -> grammars.buildOf(grammar).name().equalsIgnoreCase(name))
            .toList();
    if (named.isEmpty() && unknownBuilds.get(build) == null) {
      unknownBuilds.put(build, true);
      report(line, "there is no build " + build + ", so every line of it is skipped");
    }
    return named;
  }

  /** Without a count of bits, any of the zeros that end the last byte may be padding. */
  private static List<Bits> lengthsOf(BareLine line) {
    byte[] bytes = line.bytes().toByteArray();
    if (line.bits() != null) {
      return List.of(Bits.of(bytes, line.bits()));
    }
    int padding = Math.min(7, Integer.numberOfTrailingZeros(bytes[bytes.length - 1]));
    return IntStream.rangeClosed(0, padding)
        .mapToObj(spare -> Bits.of(bytes, line.bytes().length() - spare))
        .toList();
  }

  /** The first reading that is whole, or else the one that gets furthest. */
  private static Guess best(
      List<PcGrammar> builds, List<Side> sides, Layer layer, List<Bits> lengths) {
    Guess best = null;
    for (PcGrammar grammar : builds) {
      for (Side from : sides) {
        for (Bits bits : lengths) {
          Guess next = new Guess(grammar, from, layer, bits, grammar.read(from, layer, bits));
          if (next.isWhole()) {
            return next;
          }
          best = best == null || FIT.compare(next, best) > 0 ? next : best;
        }
      }
    }
    return requireNonNull(best);
  }

  private static Conversation open(int number, BareLine line, Guess first) {
    Numbered payload = line.asPayload(Protocol.UDP, first.from);
    Conversation conversation = new Conversation(number, Game.PC, payload, first.grammar);
    conversation.count(payload.payload());
    return conversation;
  }

  private void deliver(Conversation conversation, Guess message, int index) {
    conversation.setGrammar(message.grammar);
    observer.message(
        new Captured(
            conversation,
            conversation.firstFrame(),
            0,
            message.from,
            message.layer,
            index,
            message.bits));
  }

  private Fragments fragmentsFrom(Side from) {
    String place = "the " + from.name().toLowerCase(Locale.ROOT) + "'s lines";
    return fragments.computeIfAbsent(
        from,
        unused ->
            new Fragments(
                budget, problem -> damage.accept(new Damage(place, "the file " + problem))));
  }

  private void report(BareLine line, String problem) {
    damage.accept(new Damage("line " + line.number(), problem));
  }
}
