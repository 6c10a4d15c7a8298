package dsotool.ids.pc.testing;

import static java.util.Objects.requireNonNull;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.wire.Bits;
import dsotool.testing.clients.NebulaClient;
import dsotool.testing.clients.Sources;
import dsotool.testing.clients.WindowsBuild;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A 64-bit Windows executable whose commands have real decoders, and the truth about them. */
public final class DecoderClient {
  private static final int SINGLE = 0x84;
  private static final int BATCH = 0x85;
  private static final int REQUEST = 0x8B;
  private static final int TERMINATOR = 0xFF;
  private static final Map<ClientOptions, DecoderClient> BUILT = new ConcurrentHashMap<>();

  private final ClientOptions options;
  private final Map<FixtureCommand, Consumer<Draw>> writers;
  private final Path executable;

  private DecoderClient(ClientOptions options) {
    this.options = options;
    CommandClasses classes = new CommandClasses(options);
    writers = classes.writers;
    Map<String, String> sources =
        Sources.beside(
            DecoderClient.class,
            "foundation.h",
            "foundation.cpp",
            "network.h",
            "network.cpp",
            "readers.h",
            "lists.h",
            "irregular.h",
            "microsoft.S",
            "kernel32.def",
            "msvcrt.def");
    sources.putAll(Sources.beside(NebulaClient.class, "engine.h"));
    sources.put("style.h", style().header());
    sources.put("commands.cpp", classes.source.toString());
    executable =
        new WindowsBuild(64, options.optimisation())
            .link(Scratch.FOLDER, sources, "-fstack-protector", "-mstack-arg-probe");
  }

  /** Builds it, unless this JVM has done so already. */
  public static DecoderClient of(ClientOptions options) {
    return BUILT.computeIfAbsent(options, DecoderClient::new);
  }

  /**
   * Its sources and the linker's {@code client.map} lie beside it. Tests share it, so leave it be.
   */
  public Path executable() {
    return executable;
  }

  public EngineStyle style() {
    return EngineStyle.of(options.seed());
  }

  public List<FixtureCommand> commands() {
    return List.copyOf(writers.keySet());
  }

  public FixtureCommand command(String name) {
    return commands().stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
  }

  /** The options' build, with every further layout that the notation can say. */
  public ClientBuild trueBuild() {
    return options
        .build()
        .withLayouts(
            commands().stream()
                .filter(
                    command ->
                        command.kind() != FixtureCommand.Kind.KNOWN && command.layout() != null)
                .map(command -> LayoutFile.parse(command.name(), requireNonNull(command.layout())))
                .toList());
  }

  /**
   * Valid 0x84 messages, or 0x8B for a command that only the client sends. Always the same ones.
   */
  public List<Bits> messages(FixtureCommand command, int count) {
    Random random = new Random(31L * options.seed() + command.id());
    return Stream.generate(
            () -> {
              Draw draw = new Draw(random);
              draw.put(command.sender() == Side.SERVER ? SINGLE : REQUEST, 8);
              write(command, draw);
              return draw.bits();
            })
        .limit(count)
        .toList();
  }

  /** A valid 0x85 message with these commands of the server. */
  public Bits batch(List<FixtureCommand> commands, Random random) {
    Draw draw = new Draw(random);
    draw.put(BATCH, 8);
    for (FixtureCommand command : commands) {
      write(command, draw);
      draw.put(TERMINATOR, 8);
    }
    return draw.bits();
  }

  /** Runs the image's own code on each whole message. */
  public List<Verdict> accepts(List<Bits> messages) {
    return Runner.run(executable, messages);
  }

  private void write(FixtureCommand command, Draw draw) {
    draw.put(command.id(), 16);
    requireNonNull(writers.get(command), command.name()).accept(draw);
  }
}
