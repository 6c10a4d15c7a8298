package dsotool.captures.pc;

import dsotool.captures.guess.pc.Guesser;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Grammar;
import dsotool.captures.traffic.Guess;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Reading;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.message.Codecs;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.raknet.packet.Control;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.MalformedException;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import dsotool.protocol.wire.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one build's messages with the server's own layouts, and cuts batches into commands. */
public final class PcGrammar implements Grammar {
  public static final int HELLO_ID = 0x8A;

  private static final String COMMANDS = "commands";

  private static final String SUFFIX = "Command";
  private static final int CLOCK_ID = 0x1B;
  private static final int BATCH_ID = 0x85;

  private final MessageCodec client;
  private final MessageCodec server;
  private final boolean commandsHoldSecrets;
  private final Map<String, String> shortNames = new HashMap<>();

  PcGrammar(Codecs codecs) {
    client = codecs.fromClient();
    server = codecs.fromServer();
    commandsHoldSecrets = codecs.build().layouts().hasSecrets();
    for (CommandId command : codecs.build().commands().entries()) {
      String name = command.name();
      if (name.endsWith(SUFFIX) && !name.equals(SUFFIX)) {

        shortNames.put(name, name.substring(0, name.length() - SUFFIX.length()));
      }
    }
    shortNames.put("Greeting", "Hello");
  }

  /** The layer of a message that travelled in a frame. */
  public static Layer layerOf(Bits message) {
    if (Control.LAYOUT.has(message.firstByte())) {
      return Layer.TRANSPORT;
    }
    return message.firstByte() == CLOCK_ID ? Layer.TIMER : Layer.GAME;
  }

  @Override
  public Reading read(Side from, Layer layer, Bits bits) {
    Trace<?> trace = Trace.of(layout(from, layer), bits);
    Field root = trace.root();
    for (Field child : root.children()) {
      if (bits.firstByte() == BATCH_ID
          && child.name().equals(COMMANDS)
          && !child.children().isEmpty()) {
        return new Reading(root, batch(trace, child));
      }
    }
    return new Reading(root, List.of(part(root, unwrap(trace.value()), trace.problem())));
  }

  @Override
  public List<Guess> guess(Side from, Field shown) {
    return Guesser.guess(shown, from == Side.CLIENT ? client : server);
  }

  public MessageCodec fromServer() {
    return server;
  }

  @Override
  public String build() {
    return server.build().name();
  }

  @Override
  public boolean mayNameSecret(Bits bits) {
    return bits.firstByte() == HELLO_ID || commandsHoldSecrets;
  }

  /** The message alone, with no fields; null if it is damaged. */
  @Nullable Object valueOf(Captured message) {
    try {
      return layout(message.from(), message.layer()).decode(message.bits());
    } catch (MalformedException damaged) {
      return null;
    }
  }

  /** What a part is called, given the last of its labels. */
  private String nameFor(String label) {
    return shortNames.getOrDefault(label, label);
  }

  private Layout<?> layout(Side from, Layer layer) {
    return switch (layer) {
      case OFFLINE -> Offline.LAYOUT;
      case TRANSPORT -> Control.LAYOUT;
      case TIMER, GAME -> from == Side.CLIENT ? client : server;
    };
  }

  private List<Part> batch(Trace<?> trace, Field list) {
    List<Field> commands = list.children();
    List<Part> parts = new ArrayList<>(commands.size());
    for (int i = 0; i < commands.size(); i++) {
      Object value =
          trace.value() instanceof Message.Batch batch ? batch.commands().get(i).command() : null;
      boolean last = i == commands.size() - 1;
      parts.add(
          last
              ? part(withLeftovers(commands.get(i), trace.root()), value, trace.problem())
              : part(commands.get(i), value, null));
    }
    return parts;
  }

  /** Bits after a batch's last command go with that command, so that no view loses them. */
  private static Field withLeftovers(Field command, Field root) {
    Field tail = root.children().get(root.children().size() - 1);
    if (tail.shape() != Shape.UNDECODED) {
      return command;
    }
    List<Field> children = new ArrayList<>(command.children());
    children.add(tail);
    return new Field(
        command.name(),
        command.offset(),
        tail.end() - command.offset(),
        Shape.RECORD,
        Privacy.PUBLIC,
        null,
        children);
  }

  private Part part(Field fields, @Nullable Object value, @Nullable String problem) {
    String name = "Unknown";
    int actor = 0;
    for (Field child : fields.children()) {
      // The labels that come first are the message's name and then, if it has one, its command's.
      if (child.width() == 0 && child.value() instanceof String label) {
        name = nameFor(label);
      } else if ((child.name().equals(CommandForm.ACTOR)
              || child.name().equals(CommandForm.ADDRESSEE))
          && child.value() instanceof Long id) {
        actor = id.intValue();
      }
    }
    return new Part(name, actor, fields, value, problem);
  }

  private static @Nullable Object unwrap(@Nullable Object message) {
    if (message instanceof Message.Single single) {
      return single.command().command();
    }
    return message instanceof Message.Request request ? request.command() : message;
  }
}
