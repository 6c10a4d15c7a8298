package dsotool.captures.convert;

import dsotool.captures.CaptureException;
import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.decode.Capture;
import dsotool.captures.decode.Decoder;
import dsotool.captures.input.CaptureReader;
import dsotool.captures.pc.BuildFinder;
import dsotool.captures.redact.KnownNames;
import dsotool.captures.redact.Losses;
import dsotool.captures.redact.Replacements;
import dsotool.captures.redact.pc.DatagramRedactor;
import dsotool.captures.redact.pc.KeptCommands;
import dsotool.captures.redact.pc.MessageRedactor;
import dsotool.captures.redact.pc.PersonalSweep;
import dsotool.captures.redact.ps2.FrameRedactor;
import dsotool.captures.secret.Secrets;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.Observer;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;

/**
 * Makes a capture fit to share, in two passes: the first learns its names, the second replaces
 * them.
 */
public final class Redaction {
  /** The forms of a connection's name that hold nothing but IPv4 addresses and numbers. */
  private static final Pattern PLAIN_NAME =
      Pattern.compile("(client|unknown|[\\d.]+):\\d+(>[\\d.]+)?(#\\d+|/sock\\d+)?");

  private final Capture capture;
  private final Consumer<Payload> out;
  private final Losses losses = new Losses();
  private final Secrets secrets = new Secrets();
  private final Replacements replacements;
  private final MessageRedactor pc;
  private final FrameRedactor ps2;

  /** Whoever can repeat {@code random} can test a guess at a name, so it must be a secure one. */
  public Redaction(Capture capture, RandomGenerator random, Consumer<Payload> out) {
    this(capture, KeptCommands.NONE, random, out);
  }

  public Redaction(
      Capture capture, KeptCommands kept, RandomGenerator random, Consumer<Payload> out) {
    this.capture = capture;
    this.out = out;
    replacements = new Replacements(random);
    KnownNames known = new KnownNames(replacements);
    pc =
        new MessageRedactor(
            replacements, known, secrets, losses, kept, new PersonalSweep(replacements, known));
    ps2 = new FrameRedactor(replacements, known, secrets, losses);
  }

  /** Redacts the whole capture. */
  public Losses run() throws IOException {
    return run(
        capture.buildFinder(),
        payloads -> CaptureReader.read(capture.source(), payloads, ignored -> {}));
  }

  /**
   * Redacts an excerpt of it. The names come from the whole, since few messages say whose they are.
   */
  public Losses run(Excerpt excerpt) throws IOException {
    return run(
        new BuildFinder(capture.builds()),
        payloads -> excerpt.write(payload -> payloads.accept(new Numbered(0, payload))));
  }

  private Losses run(BuildFinder builds, IOConsumer<Consumer<Numbered>> input) throws IOException {
    if (!capture.canBeReadTwice()) {
      throw new CaptureException(
          "redaction reads its input twice. Save " + capture.source() + " as a file first.");
    }
    capture.readTraffic(this::learn, capture.buildFinder());
    DatagramRedactor datagrams = new DatagramRedactor(pc, this::write);
    Decoder decoder = new Decoder(builds, new LobbyFrames(), ignored -> {});
    input.accept(
        next -> {
          decoder.accept(next);
          Payload payload = next.payload();
          Conversation conversation = decoder.conversationOf(payload).orElse(null);
          if (conversation == null) {
            losses.drop(1, payload.bytes().byteCount());
          } else if (conversation.game() == Game.PC) {
            datagrams.accept(conversation, payload);
          }
        });
    decoder.finish();
    datagrams.finish();
    return losses;
  }

  private void learn(Captured message) {
    secrets.learn(message);
    if (message.conversation().game() == Game.PC) {
      pc.learn(message);
    } else {
      ps2.learn(message, message.read().parts().get(0));
    }
  }

  private void write(Payload payload) {
    String name = payload.connection();
    String standIn =
        PLAIN_NAME.matcher(name).matches()
            ? replacements.addressesIn(name)
            : replacements.name(name);
    out.accept(
        new Payload(
            payload.timeMicros(),
            payload.protocol(),
            standIn,
            payload.serverPort(),
            payload.from(),
            payload.bytes()));
  }

  /** Writes each lobby frame as a payload of its own, and counts the bytes that made no frame. */
  private final class LobbyFrames implements Observer {
    private final Map<Conversation, Long> framedBytes = new HashMap<>();

    @Override
    public void message(Captured message) {
      Conversation conversation = message.conversation();
      if (conversation.game() == Game.PS2) {
        Bits clean = ps2.redact(message);
        write(
            new Payload(
                message.timeMicros(),
                Protocol.TCP,
                conversation.name(),
                conversation.serverPort(),
                message.from(),
                clean));
        framedBytes.merge(conversation, (long) clean.byteCount(), Long::sum);
      }
    }

    @Override
    public void ended(Conversation conversation) {
      if (conversation.game() == Game.PS2) {
        long seen = conversation.flow(Side.CLIENT).bytes() + conversation.flow(Side.SERVER).bytes();
        losses.drop(0, seen - Objects.requireNonNullElse(framedBytes.remove(conversation), 0L));
      }
    }
  }
}
