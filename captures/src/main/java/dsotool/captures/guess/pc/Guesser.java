package dsotool.captures.guess.pc;

import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Guess;
import dsotool.captures.traffic.Guess.Kind;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.MalformedException;
import dsotool.protocol.wire.Shape;
import dsotool.protocol.wire.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Makes undecoded bits readable. In a batch it also looks for where the next command starts: after
 * a terminator, at an id from which a known layout reads up to another terminator.
 */
public final class Guesser {
  /** Of one undecoded field; the rest is not looked at. */
  private static final int MAX_BITS = 8 * (64 << 10);

  private static final int MAX_TRIES = 512;
  private static final int TERMINATOR = 0xFF;
  private static final int ID_BITS = 16;
  private static final int ACTOR_BITS = 32;

  private final MessageCodec codec;
  private final Bits bits;
  private final int origin;
  private final List<Guess> guesses;
  private int tries;

  private Guesser(MessageCodec codec, Bits bits, int origin, List<Guess> guesses) {
    this.codec = codec;
    this.bits = bits.length() > MAX_BITS ? BitEdits.slice(bits, 0, MAX_BITS) : bits;
    this.origin = origin;
    this.guesses = guesses;
  }

  /** For every undecoded field below this one that is not masked, in wire order. */
  public static List<Guess> guess(Field shown, MessageCodec codec) {
    List<Guess> guesses = new ArrayList<>();
    collect(shown, codec, guesses);
    guesses.sort(Comparator.comparingInt(Guess::offset));
    return guesses;
  }

  private static void collect(Field parent, MessageCodec codec, List<Guess> guesses) {
    for (Field child : parent.children()) {
      if (child.shape() == Shape.UNDECODED && child.value() instanceof Bits bits) {
        // A batch's commands are the elements of a list.
        boolean inBatch = parent.name().startsWith("[") && parent.child("commandId").isPresent();
        new Guesser(codec, bits, child.offset(), guesses).run(inBatch);
      } else {
        collect(child, codec, guesses);
      }
    }
  }

  private void run(boolean inBatch) {
    int start = 0;
    while (start < bits.length()) {
      int next = inBatch ? nextCommand(start) : bits.length();
      boolean isTerminated =
          inBatch && next - start >= Byte.SIZE && byteAt(next - Byte.SIZE) == TERMINATOR;
      guesses.addAll(
          ValueGuesser.guess(bits, start, isTerminated ? next - Byte.SIZE : next, origin));
      start = readOn(next);
    }
  }

  /** The end of the bits if no command seems to follow. */
  private int nextCommand(int start) {
    for (int at = start + Byte.SIZE;
        at + ID_BITS + Byte.SIZE <= bits.length() && tries < MAX_TRIES;
        at++) {
      if (byteAt(at - Byte.SIZE) == TERMINATOR && isCommand(start, at)) {
        return at;
      }
    }
    return bits.length();
  }

  private boolean isCommand(int start, int at) {
    int id = idAt(at);
    int actorAt = at - Byte.SIZE - ACTOR_BITS;
    int actor =
        actorAt < start ? -1 : (int) ValueGuesser.readerAt(bits, actorAt).readLittleEndian(4);
    if (codec.formOf(id).isEmpty()) {
      // With no layout to try, only an actor before the terminator speaks for it.
      return isListed(id) && ValueGuesser.isActor(actor);
    }
    tries++;
    int end = endOfCommand(at);
    return end == bits.length()
        || (end > 0 && end + ID_BITS <= bits.length() && isListed(idAt(end)));
  }

  /** Notes the commands from here on. Returns where bits start again that no layout explains. */
  private int readOn(int from) {
    int at = from;
    while (at + ID_BITS <= bits.length() && isListed(idAt(at))) {
      String name = CommandDefinition.shortName(codec.build().commands().nameOf(idAt(at)));
      int end = codec.formOf(idAt(at)).isPresent() ? endOfCommand(at) : -1;
      if (end < 0) {
        guesses.add(new Guess(Kind.COMMAND, origin + at, ID_BITS, name, null));
        return at + ID_BITS;
      }
      Field fields = Trace.of(codec.commandLayout(true), BitEdits.slice(bits, at, end - at)).root();
      guesses.add(
          new Guess(Kind.COMMAND, origin + at, end - at, name, fields.shifted(origin + at)));
      at = end;
    }
    return at;
  }

  /** -1 if its layout does not fit there. */
  private int endOfCommand(int at) {
    BitReader in = ValueGuesser.readerAt(bits, at);
    try {
      codec.commandLayout(true).read(in);
      return in.position();
    } catch (MalformedException misfit) {
      return -1;
    }
  }

  private boolean isListed(int id) {
    return codec.build().commands().has(id);
  }

  private int idAt(int at) {
    return (int) ValueGuesser.readerAt(bits, at).readLittleEndian(2);
  }

  private int byteAt(int at) {
    return ValueGuesser.readerAt(bits, at).readSmall(Byte.SIZE);
  }
}
