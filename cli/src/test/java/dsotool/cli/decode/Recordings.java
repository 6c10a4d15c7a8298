package dsotool.cli.decode;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.bot.pc.Launch;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.DemoScript;
import dsotool.captures.CaptureWriter;
import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.input.CaptureReader;
import dsotool.captures.pc.PcGrammar;
import dsotool.captures.pc.RakDetector;
import dsotool.captures.traffic.Layer;
import dsotool.cli.Run;
import dsotool.db.load.ClientData;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.character.CharacterTier;
import dsotool.emulator.pc.shop.Shop;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.testing.Project;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Captures for the workbench's tests, and ways to plant faults in them. */
public final class Recordings {
  private static final Map<String, Path> MADE = new HashMap<>();

  private Recordings() {}

  /** The PC demo, played on the simulated network. */
  public static Path pc() {
    return MADE.computeIfAbsent("pc", name -> once(Recordings::playPc));
  }

  public static Path ps2() {
    return MADE.computeIfAbsent(
        "ps2",
        name -> once(file -> Run.of("demo", "--game", "ps2", "--json", "--capture", file).json()));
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

  public static ServerSettings serving(List<Tier> tiers, Path data, Path capture) {
    return new ServerSettings(
        Hosting.onFreePorts(tiers),
        data,
        capture,
        1,
        () -> {
          try (ClientData sample = ClientData.sample(List.of())) {
            return PcSettings.defaults(sample.load())
                .with(new CharacterTier.Settings(Duration.ZERO, Shop.DEFAULT));
          }
        });
  }

  public static Launch launch(Server server, int number, UUID session) {
    return new Launch(
        server.address(Tier.LOGIN),
        server.address(Tier.CHAT),
        7_000_000 + number,
        new SessionId(session),
        Launch.Dialects.of(ClientBuild.REL261),
        server.pc().orElseThrow().settings().data());
  }

  /** The session id of the PC demo's bot with this number. */
  public static UUID sessionOf(int number) {
    return UUID.nameUUIDFromBytes(new byte[] {(byte) number});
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
   * The PC demo with one side's messages changed. Where {@code change} gives null, the frame is
   * lost.
   */
  public static Path plant(Path folder, Side from, UnaryOperator<Message> change)
      throws IOException {
    MessageCodec codec = new MessageCodec(ClientBuild.REL261, from);
    Map<String, BitWriter> halves = new HashMap<>();
    List<Payload> payloads = new ArrayList<>();
    for (Payload payload : read(pc())) {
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
    return new MessageCodec(ClientBuild.REL261, Side.SERVER)
        .encode(
            new Message.Batch(
                Arrays.stream(commands)
                    .map(command -> Addressed.about(0x10001, command))
                    .toList()));
  }

  /** Every line that a run printed as JSON, whatever its exit status. */
  public static List<JsonNode> lines(Run run) throws IOException {
    return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(run.out()).readAll();
  }

  private interface Maker {
    void make(Path file) throws IOException;
  }

  /** They lie under the build's own folder, so that nothing has to clear them away. */
  private static Path once(Maker maker) {
    try {
      Path file =
          Files.createTempDirectory(Project.root().resolve("cli/target"), "recording")
              .resolve("demo.jsonl");
      maker.make(file);
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void playPc(Path file) throws IOException {
    try (SimulatedNetwork network = new SimulatedNetwork(1);
        Server server =
            Server.start(network, serving(Tier.of(Game.PC), file.resolveSibling("data"), file))) {
      List<Bot> bots =
          IntStream.of(1, 2)
              .mapToObj(
                  number ->
                      new Bot(
                          network,
                          launch(server, number, sessionOf(number)),
                          number,
                          Bot.nameOf(number),
                          line -> {}))
              .toList();
      List<CompletableFuture<Bot.Report>> reports = DemoScript.start(bots);
      assertThat(
              network.runUntil(
                  () -> reports.stream().allMatch(CompletableFuture::isDone),
                  Duration.ofMinutes(5)))
          .isTrue();
    }
  }
}
