package dsotool.cli.layouts;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.Form;
import dsotool.protocol.pc.layout.Holder;
import dsotool.protocol.pc.layout.RecordForm;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;

/** Makes up one RakNet connection, payload by payload. */
final class PcTraffic {
  static final UUID SESSION = UUID.fromString("5ec2e75e-c2e7-4ec2-a75e-c2e75ec2e7aa");

  final List<Payload> payloads = new ArrayList<>();

  private final String client;
  private final int serverPort;
  private final Map<Side, Integer> framesSent = new EnumMap<>(Side.class);
  private final Map<Side, Integer> messagesSent = new EnumMap<>(Side.class);

  PcTraffic(int clientPort, int serverPort) {
    client = "192.0.2.7:" + clientPort;
    this.serverPort = serverPort;
  }

  /** The first packet of the handshake, and the hello. */
  PcTraffic open(String version) {
    add(Side.CLIENT, Offline.toBytes(Offline.OpenRequest1.probing(576)));
    Hello hello = Hello.of(7, new SessionId(SESSION), 0, true, version);
    return send(Side.CLIENT, new MessageCodec(ClientBuild.REL261, Side.CLIENT).encode(hello));
  }

  PcTraffic send(Side from, Bits message) {
    frames(from, message, 9600).forEach(frame -> send(from, frame));
    return this;
  }

  PcTraffic send(Side from, Frame frame) {
    return add(from, new Datagram(Datagram.USUAL_FLAGS, payloads.size(), List.of(frame)).toBytes());
  }

  PcTraffic add(Side from, byte[] bytes) {
    long time = 1_000_000L + 2000L * payloads.size();
    payloads.add(new Payload(time, Protocol.UDP, client, serverPort, from, Bits.of(bytes)));
    return this;
  }

  /** The next message's frames, which the caller sends as it likes. */
  List<Frame> frames(Side from, Bits message, int fragmentBits) {
    int count = (message.length() + fragmentBits - 1) / fragmentBits;
    int index = next(messagesSent, from);
    BitReader rest = new BitReader(message);
    List<Frame> frames = new ArrayList<>();
    for (int piece = 0; piece < count; piece++) {
      Frame.Split split = count == 1 ? null : new Frame.Split(count, index, piece);
      Bits bits = rest.readBits(Math.min(rest.remaining(), fragmentBits));
      frames.add(
          new Frame(
              Reliability.RELIABLE_ORDERED, next(framesSent, from), 0, index, 0, split, bits));
    }
    return frames;
  }

  private static int next(Map<Side, Integer> counts, Side from) {
    return counts.merge(from, 1, Integer::sum) - 1;
  }

  /** The commands that a side can send in a build. */
  static List<CommandDefinition> commands(ClientBuild build, Side from) {
    return build.layouts().commands(from).stream()
        .filter(each -> build.idOf(each).isPresent())
        .toList();
  }

  /** One message with random values: a request, or a batch of so many copies of the command. */
  static Bits random(
      ClientBuild build, Side from, CommandDefinition command, int copies, Random random) {
    BitWriter out = new BitWriter();
    out.writeSmall(from == Side.SERVER ? 0x85 : 0x8B, 8);
    RecordForm fields = build.formOf(command, from).fields();
    for (int i = 0; i < (from == Side.SERVER ? copies : 1); i++) {
      out.writeLittleEndian(build.idOf(command).orElseThrow().id(), 2);
      fields.layout().write(out, valueOf(fields, random));
      if (from == Side.SERVER) {
        out.writeSmall(0xFF, 8);
      }
    }
    return out.toBits();
  }

  private static Object valueOf(Form form, Random random) {
    if (form instanceof RecordForm record) {
      Map<String, Object> values = new HashMap<>();
      record.fields().forEach(field -> values.put(field.name(), valueOf(field.form(), random)));
      return (Holder) values::get;
    }
    if (form instanceof Form.Repeated list) {
      int size = list.count() == null ? list.length() : random.nextInt(3);
      return Stream.generate(() -> valueOf(list.element(), random)).limit(size).toList();
    }
    // Conditions compare with small numbers, and the rest fill every bit.
    boolean isSmall = random.nextBoolean();
    long number = isSmall ? random.nextInt(4) : random.nextLong();
    return switch (((Form.Leaf) form).scalar()) {
      case BIT -> random.nextBoolean();
      case STR -> isSmall ? "a".repeat((int) number) : "t\u00e9xt \u20ac" + (byte) number;
      case BLOB -> isSmall ? Bits.EMPTY : Bits.of(new byte[] {0, (byte) number, -1});
      case U8 -> (int) number & 0xFF;
      case I8 -> (int) (byte) number;
      case U16 -> (int) number & 0xFFFF;
      case I16 -> (int) (short) number;
      case U32, I32 -> (int) number;
      case U64 -> number;
      case F32, F64 -> isSmall ? number / 2.0 : random.nextGaussian() * 1000;
    };
  }
}
