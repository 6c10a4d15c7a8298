package dsotool.protocol.pc.message;

import static dsotool.protocol.wire.Types.U8;
import static dsotool.protocol.wire.Types.UNDECODED;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Fields;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Type;
import dsotool.protocol.wire.Union;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;

/** Reads and writes what one side says to the other, for one build. It is safe to share. */
public final class MessageCodec implements Layout<Message> {
  /** The client goes on reading a batch for as long as an id's worth of bits remains. */
  private static final int COMMAND_ID_BITS = 16;

  private final ClientBuild build;
  private final Side from;
  private final CommandLayouts commands;
  private final Layout<Addressed> batchEntry;
  private final Layout<Addressed> single;
  private final Union<Message> known = new Union<>();
  private final Function<Message, Integer> idOf = this::idOf;

  public MessageCodec(ClientBuild build, Side from) {
    this(build, from, CommandCatalog.recordsFrom(from));
  }

  private MessageCodec(
      ClientBuild build, Side from, Map<String, Class<? extends Command>> records) {
    this.build = build;
    this.from = from;
    commands = new CommandLayouts(build, from, records);
    batchEntry = commands.layout(true);
    single = commands.layout(false);
    known.with(0x1B, Message.Clock.class, Message.Clock.layout(from));
    if (from == Side.SERVER) {

      Type<List<Addressed>> batch = batchEntry.repeated(COMMAND_ID_BITS, Integer.MAX_VALUE);
      known
          .with(0x82, Message.ServiceName.class, Message.ServiceName.LAYOUT)
          .with(
              0x84,
              Message.Single.class,
              f -> new Message.Single(f.inline(single, Message.Single::command)))
          .with(
              0x85,
              Message.Batch.class,
              f -> new Message.Batch(f.field("commands", batch, Message.Batch::commands)))
          .with(0x86, Message.MapLoad.class, Message.MapLoad.LAYOUT)
          .with(0x88, Message.HelloAccepted.class, f -> new Message.HelloAccepted());
    } else {

      known
          .with(0x8A, Greeting.class, Greeting.layout())
          .with(
              0x8B,
              Message.Request.class,
              f ->
                  new Message.Request(
                      f.inline(single, request -> Addressed.general(request.command())).command()))
          .with(0x8D, Message.MapLoaded.class, f -> new Message.MapLoaded());
    }
  }

  /** The class name of the command in a client's request, even if its body cannot be read. */
  public Optional<String> nameOfRequest(Bits message) {
    ByteBuffer bytes = ByteBuffer.wrap(message.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
    return bytes.remaining() > Short.BYTES && message.firstByte() == 0x8B
        ? Optional.of(
            nameOf(new UnknownCommand(Short.toUnsignedInt(bytes.getShort(1)), Bits.EMPTY)))
        : Optional.empty();
  }

  public ClientBuild build() {
    return build;
  }

  public Side from() {
    return from;
  }

  /**
   * The same codec, but one that keeps the fields for which a command's Java record has no room.
   */
  public MessageCodec withoutRecords() {
    return new MessageCodec(build, from, Map.of());
  }

  /** The id of one of this side's messages, by its name in the field view. */
  public OptionalInt idNamed(String message) {
    return known.idNamed(message);
  }

  /** An id and the command that follows it; in a batch, with its terminator. */
  public Layout<Addressed> commandLayout(boolean inBatch) {
    return inBatch ? batchEntry : single;
  }

  /** The layout of the command with this id, if this side sends one that has a layout. */
  public Optional<CommandForm> formOf(int id) {
    return Optional.ofNullable(commands.boundTo(id)).map(BoundCommand::form);
  }

  /** The class name that the client has for a command, known or not. */
  public String nameOf(Command command) {
    return commands.nameOf(command);
  }

  /** False if the build's table leaves the command without an id. */
  public boolean canWrite(Command command) {
    return commands.canWrite(command);
  }

  /** The commands that this side could send, but for which the build's table has no id. */
  public List<String> commandsWithoutId() {
    return commands.withoutId();
  }

  /** The names of the commands that the server or the bot makes use of. */
  public static Set<String> commandsInUse() {
    return CommandCatalog.RECORDS.keySet();
  }

  /** The records of the commands that this side can send. */
  public Set<Class<?>> commandTypes() {
    return commands.types();
  }

  @Override
  public Message describe(Fields<Message> f) {
    int id = f.field("id", U8, idOf);
    if (known.has(id)) {
      return known.describeBody(f, id);
    }
    f.note("message", "Unknown");
    // A hello read in the wrong direction lands here, with its session id.
    Type<Bits> rest = id == 0x8A ? UNDECODED.marked(Privacy.SECRET) : UNDECODED;
    return new Message.Unknown(
        id, f.field("undecoded", rest, message -> ((Message.Unknown) message).rest()));
  }

  private int idOf(Message message) {
    return message instanceof Message.Unknown unknown ? unknown.id() : known.idOf(message);
  }
}
