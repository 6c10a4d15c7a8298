package dsotool.cli.encode;

import dsotool.captures.encode.JsonMessage;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.BuildOptions;
import dsotool.files.TextFile;
import dsotool.protocol.Side;
import dsotool.protocol.pc.Assembler;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes bytes from what {@code decode --json} prints. */
@Command(
    name = "encode",
    description = "Turn the JSON of 'decode', or your own, back into bytes.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nA field that is left out gets its default. Examples:",
      "  dso-tool decode demo.jsonl --command Hit --json > hits.json",
      "  dso-tool encode hits.json",
      "  echo '{\"command\": \"Revive\", \"duration\": 25}' | dso-tool encode - --json"
    })
public final class EncodeCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      description = "One JSON object for each message. - reads standard input.")
  Path file = Path.of("-");

  @Option(
      names = "--from",
      paramLabel = "client|server",
      description = "Who sends it. Default: as the JSON says, else by the command's layout.")
  @Nullable Side from;

  @Mixin BuildOptions builds;
  @Mixin Output output;

  private final Map<String, ClientBuild> adjusted = new HashMap<>();
  private final Map<List<Object>, Assembler> assemblers = new HashMap<>();
  private int count;

  @Override
  public Integer call() throws IOException {
    builds.candidates().forEach(build -> adjusted.put(build.name(), build));
    boolean isPiped = file.toString().equals("-");
    String name = isPiped ? "standard input" : file.toString();
    if (Files.isDirectory(file)) {
      throw CommandFailure.badInput(name + " is a folder, not a file.");
    }
    try (InputStream in = isPiped ? System.in : Files.newInputStream(file)) {
      JsonMessage.readAll(TextFile.reader(in), this::encode);
    } catch (MalformedException e) {
      throw CommandFailure.badInput(name + ", " + e.getMessage() + ".");
    }
    if (count == 0) {
      throw CommandFailure.badInput(name + " holds no message.");
    }
    return Exit.DONE;
  }

  private void encode(JsonMessage message, int line) {
    count++;
    try {
      Side sender = from != null ? from : message.from().orElse(null);
      if (message.isLobby()) {
        print(message.toLobbyBits(), "lobby", sender, null);
        return;
      }
      ClientBuild build = buildOf(message);
      Side side = sender != null ? sender : senderOf(message, build);
      Assembler assembler =
          assemblers.computeIfAbsent(
              List.of(build.name(), side), key -> new Assembler(new MessageCodec(build, side)));
      print(
          message.toBits(assembler),
          message.isDatagram() ? "datagram" : "message",
          side,
          build.name());
    } catch (MalformedException e) {
      throw new MalformedException("line " + line + ": " + e.getMessage());
    }
  }

  private ClientBuild buildOf(JsonMessage message) {
    String name =
        builds.named().map(ClientBuild::name).or(message::build).orElse(ClientBuild.REL261.name());
    ClientBuild build = adjusted.get(name);
    if (build == null) {
      throw new MalformedException("there is no build " + name);
    }
    return build;
  }

  /** The server, unless only the client has a layout for the command. */
  private static Side senderOf(JsonMessage message, ClientBuild build) {
    Optional<CommandId> id = message.command().flatMap(build.commands()::find);
    Predicate<Side> sends =
        side ->
            build.layouts().commands(side).stream()
                .anyMatch(command -> id.isPresent() && build.idOf(command).equals(id));
    return sends.test(Side.CLIENT) && !sends.test(Side.SERVER) ? Side.CLIENT : Side.SERVER;
  }

  private void print(Bits bits, String layer, @Nullable Side side, @Nullable String build) {
    if (output.json()) {
      output.printJson(
          Json.object(
              "hex",
              bits.toHex(),
              "bits",
              bits.length(),
              "layer",
              layer,
              "from",
              side == null ? null : side.name().toLowerCase(Locale.ROOT),
              "build",
              build));
    } else {
      output.line(bits.toHex());
    }
  }
}
