package dsotool.captures.testing;

import dsotool.captures.CaptureWriter;
import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.convert.PcapngWriter;
import dsotool.captures.input.CaptureReader;
import dsotool.captures.pc.PcGrammar;
import dsotool.captures.pc.RakDetector;
import dsotool.captures.traffic.ConnectionKey;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.testing.Project;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Captures for tests, and ways to plant faults in them. */
public final class TestCaptures {
  private TestCaptures() {}

  /** Two bots play through the sample world. */
  public static Path pc() {
    return Project.released("pc.jsonl.gz");
  }

  /** Two bots sign in to the lobby and race. */
  public static Path ps2() {
    return Project.released("ps2.jsonl.gz");
  }

  /** One bot's visit to the login tier, without times. */
  public static List<Payload> login() throws IOException {
    List<Payload> all = read(pc());
    return all.stream()
        .filter(each -> ConnectionKey.of(each).equals(ConnectionKey.of(all.get(0))))
        .map(
            each ->
                new Payload(0, Protocol.UDP, "192.0.2.7:52758", 2190, each.from(), each.bytes()))
        .toList();
  }

  /** The session id of the bot that has this place in the PC capture. */
  public static Bits sessionOf(int bot) throws IOException {
    return Decoded.of(pc()).parts().stream()
        .map(Part::value)
        .filter(Hello.class::isInstance)
        .map(hello -> ((Hello) hello).session().orElseThrow().toBits())
        .distinct()
        .toList()
        .get(bot);
  }

  public static Path writePcapng(Path folder, List<Payload> payloads) throws IOException {
    Path file = Files.createTempFile(folder, "capture", ".pcapng");
    try (PcapngWriter writer = new PcapngWriter(Files.newOutputStream(file))) {
      for (Payload payload : payloads) {
        writer.write(payload);
      }
    }
    return file;
  }

  /** Lobby frames that a console sends. */
  public static List<Payload> toLobby(List<byte[]> frames) {
    return frames.stream()
        .map(
            bytes ->
                new Payload(1, Protocol.TCP, "10.0.0.2:5000", 10901, Side.CLIENT, Bits.of(bytes)))
        .toList();
  }

  public static List<Payload> read(Path file) throws IOException {
    List<Payload> payloads = new ArrayList<>();
    CaptureReader.read(
        file,
        next -> payloads.add(next.payload()),
        damage -> {
          throw new AssertionError(damage);
        });
    return payloads;
  }

  public static Path write(Path folder, List<Payload> payloads) throws IOException {
    Path file = Files.createTempFile(folder, "capture", ".jsonl");
    try (CaptureWriter writer = CaptureWriter.record(file)) {
      for (Payload payload : payloads) {
        writer.write(payload);
      }
    }
    return file;
  }

  public static Payload withBytes(Payload payload, byte[] bytes) {
    return new Payload(
        payload.timeMicros(),
        payload.protocol(),
        payload.connection(),
        payload.serverPort(),
        payload.from(),
        Bits.of(bytes));
  }

  /**
   * A capture of the PC demo with one side's messages changed. Where {@code change} gives null, the
   * frame is lost.
   */
  public static Path plant(Path capture, Path folder, Side from, UnaryOperator<Message> change)
      throws IOException {
    MessageCodec codec = new MessageCodec(ClientBuild.REL261, from);
    Map<String, BitWriter> halves = new HashMap<>();
    List<Payload> payloads = new ArrayList<>();
    for (Payload payload : read(capture)) {
      if (payload.from() != from
          || !(RakDetector.parse(payload.bytes()).orElseThrow() instanceof Datagram datagram)) {
        payloads.add(payload);
        continue;
      }
      List<Frame> frames = new ArrayList<>();
      for (Frame frame : datagram.frames()) {
        // On the simulated network fragments come in order, so the last one takes the whole
        // message.
        BitWriter joined = halves.computeIfAbsent(payload.connection(), key -> new BitWriter());
        if (frame.split() != null) {
          joined.write(frame.payload());
          if (frame.split().index() < frame.split().count() - 1) {
            continue;
          }
          halves.remove(payload.connection());
        }
        Bits whole = frame.split() == null ? frame.payload() : joined.toBits();
        if (PcGrammar.layerOf(whole) != Layer.GAME) {
          frames.add(frame);
        } else {
          Optional.ofNullable(change.apply(codec.decode(whole)))
              .ifPresent(changed -> frames.add(frame.joined(codec.encode(changed))));
        }
      }
      if (!frames.isEmpty()) {
        payloads.add(
            withBytes(
                payload, new Datagram(datagram.flags(), datagram.number(), frames).toBytes()));
      }
    }
    return write(folder, payloads);
  }

  /** A change for {@link #plant} that is made to each command. */
  public static UnaryOperator<Message> eachCommand(UnaryOperator<Command> change) {
    UnaryOperator<Addressed> inPlace =
        old -> new Addressed(change.apply(old.command()), old.actor(), old.suffix());
    return message -> {
      if (message instanceof Message.Batch batch) {
        return new Message.Batch(batch.commands().stream().map(inPlace).toList());
      }
      if (message instanceof Message.Single single) {
        return new Message.Single(inPlace.apply(single.command()));
      }
      return message instanceof Message.Request request
          ? new Message.Request(change.apply(request.command()))
          : message;
    };
  }

  /** The server's messages on a connection of their own, as RakNet would send them. */
  public static List<Payload> fromServer(List<Bits> messages, int fragmentBytes) {
    List<Payload> payloads = new ArrayList<>();
    for (int index = 0; index < messages.size(); index++) {
      BitReader rest = new BitReader(messages.get(index));
      int count = (messages.get(index).byteCount() + fragmentBytes - 1) / fragmentBytes;
      for (int piece = 0; piece < count; piece++) {
        int serial = payloads.size();
        Frame frame =
            new Frame(
                Reliability.RELIABLE_ORDERED,
                serial,
                0,
                index,
                0,
                count == 1 ? null : new Frame.Split(count, index & 0xFFFF, piece),
                rest.readBits(Math.min(rest.remaining(), fragmentBytes * 8)));
        Bits bytes = Bits.of(new Datagram(Datagram.USUAL_FLAGS, serial, List.of(frame)).toBytes());
        payloads.add(
            new Payload(
                1_000_000L + serial,
                Protocol.UDP,
                "203.0.113.77:50000",
                30201,
                Side.SERVER,
                bytes));
      }
    }
    return payloads;
  }

  public static Bits batchOf(Command... commands) {
    return batchOf(ClientBuild.REL261, commands);
  }

  public static Bits batchOf(ClientBuild build, Command... commands) {
    return new MessageCodec(build, Side.SERVER)
        .encode(
            new Message.Batch(
                Arrays.stream(commands)
                    .map(command -> Addressed.about(0x10001, command))
                    .toList()));
  }

  /** A retail client's login to the real service. It has no times. */
  public static List<Payload> recordedLogin() {
    return Vectors.lines("dso-flows.jsonl").stream()
        .filter(line -> line.path("name").asText().matches("login-\\d{3}-.*"))
        .map(
            line ->
                new Payload(
                    0,
                    Protocol.UDP,
                    "192.0.2.7:52758",
                    2190,
                    line.path("direction").asText().equals("s2c") ? Side.SERVER : Side.CLIENT,
                    Bits.of(Vectors.bytes(line))))
        .toList();
  }
}
