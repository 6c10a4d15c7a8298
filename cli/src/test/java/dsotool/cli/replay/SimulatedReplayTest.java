package dsotool.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.ConsoleFactory;
import dsotool.bot.ps2.RaceScript;
import dsotool.bot.replay.Replay;
import dsotool.bot.replay.ReplaySettings;
import dsotool.captures.Payload;
import dsotool.captures.decode.Capture;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Leaves;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.emulator.Server;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.ps2.RacePorts;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Trace;
import dsotool.protocol.wire.Types;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replays whose outcome hangs on ticks and timers, so they run on the simulated clock. */
class SimulatedReplayTest {
  private static final Duration LIMIT = Duration.ofMinutes(5);

  @TempDir Path folder;

  private final List<String> notes = new ArrayList<>();

  @Test
  void aFightIsAimedAtTheLiveCreaturesAndItems() throws IOException {
    Path foreign = withOtherIds();

    Path again = replay(Game.PC, foreign, /* fast= */ false);

    for (String command : List.of("ActorRequest", "TargetSkill", "PickupItem", "Inventory")) {
      assertThat(aims(again, command))
          .as(command)
          .isNotEmpty()
          .isEqualTo(aims(Recordings.pc(), command))
          .doesNotContainAnyElementsOf(aims(foreign, command));
    }
    assertThat(Run.of("decode", again, "--command", "Kill,PickupInfo").out())
        .contains("Kill", "PickupInfo");
    assertThat(notes).isEmpty();
  }

  @Test
  void aCreatureThatTheLiveServerLacksKeepsItsIdAndIsNoted() throws IOException {
    Path foreign =
        TestCaptures.plant(
            Recordings.pc(),
            folder,
            Side.SERVER,
            message ->
                rewritten(
                    Side.SERVER,
                    message,
                    field ->
                        "s01_mossling".equals(field.value())
                            ? Types.STR.encode("s01_stranger")
                            : null));

    Path again = replay(Game.PC, foreign, /* fast= */ false);

    assertThat(aims(again, "TargetSkill")).isEqualTo(aims(foreign, "TargetSkill"));
    assertThat(notes).anyMatch(note -> note.contains("TargetSkill names"));
  }

  @Test
  void aLobbySessionAgreesInEveryPush() throws IOException {
    Path race = folder.resolve("race.jsonl");
    try (SimulatedNetwork network = new SimulatedNetwork(1);
        Server server =
            Server.start(
                network, Recordings.serving(Tier.of(Game.PS2), folder.resolve("first"), race))) {
      CompletableFuture<RaceScript.Report> duel =
          RaceScript.start(
              new ConsoleFactory(network, server.address(Tier.DIRECTORY), "hunter2"),
              1,
              RacePorts.CONSOLE,
              line -> {});
      assertThat(network.runUntil(duel::isDone, LIMIT)).isTrue();
      assertThat(duel.join().problem()).isNull();
    }

    Path again = replay(Game.PS2, race, /* fast= */ true);

    assertThat(Run.of("decode", race).out()).contains("+usr", "+rom", "PGET");
    assertThat(Run.of("diff", race, again).out()).startsWith("No differences");
  }

  private Path replay(Game game, Path capture, boolean fast) throws IOException {
    List<Payload> live = new ArrayList<>();
    try (SimulatedNetwork network = new SimulatedNetwork(1);
        Server server =
            Server.start(
                network, Recordings.serving(Tier.of(game), folder.resolve("live"), null))) {
      Map<String, Address> entrances =
          Tier.of(game).stream().collect(Collectors.toMap(Tier::id, server::address));
      Replay replay =
          new Replay(
              network,
              new Capture(capture, BuildChoice.BY_HELLO, damage -> {}),
              new ReplaySettings(entrances, Duration.ofSeconds(10), fast, LIMIT),
              answer -> {},
              live::add);
      notes.addAll(replay.run(recorded -> {}).notes());
    }
    return TestCaptures.write(folder, live);
  }

  /** The demo as a server would have served it that numbers its actors and items otherwise. */
  private Path withOtherIds() throws IOException {
    List<Payload> both = new ArrayList<>();
    for (Side from : Side.values()) {
      Path half =
          TestCaptures.plant(
              Recordings.pc(),
              folder,
              from,
              message -> rewritten(from, message, SimulatedReplayTest::otherId));
      TestCaptures.read(half).stream().filter(each -> each.from() == from).forEach(both::add);
    }
    // The server recorded them, so at any one time a request comes before its answer.
    both.sort(
        Comparator.comparingLong(Payload::timeMicros)
            .thenComparing(each -> each.from() == Side.SERVER));
    return TestCaptures.write(folder, both);
  }

  private static Bits otherId(Field field) {
    boolean isId = field.meaning() == Meaning.ACTOR || field.meaning() == Meaning.SERIAL;
    return isId && field.value() instanceof Long id && id != 0
        ? Types.U32.encode(~id.intValue())
        : null;
  }

  /** Where {@code change} gives null, the field stays. */
  private static Message rewritten(Side from, Message message, Function<Field, Bits> change) {
    MessageCodec codec = new MessageCodec(ClientBuild.REL261, from);
    Bits bits = codec.encode(message);
    BitEdits edits = new BitEdits(bits);
    Leaves.each(
        Trace.of(codec, bits).root(),
        field ->
            Optional.ofNullable(change.apply(field))
                .ifPresent(other -> edits.put(field.offset(), other)));
    return codec.decode(edits.toBits());
  }

  /** The actor or item that each such command of the clients names. */
  private static List<String> aims(Path capture, String command) throws IOException {
    return Recordings.lines(
            Run.of("decode", capture, "--from", "client", "--command", command, "--json"))
        .stream()
        .map(line -> line.findPath("target").asText() + line.findPath("item").asText())
        .toList();
  }
}
