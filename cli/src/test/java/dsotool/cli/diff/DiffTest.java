package dsotool.cli.diff;

import static dsotool.cli.decode.Recordings.eachCommand;
import static dsotool.cli.decode.Recordings.plant;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Payload;
import dsotool.captures.traffic.ConnectionKey;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.message.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
  @TempDir Path folder;

  @Test
  void theOrderOfFramesAndConnectionsDoesNotMatter() throws IOException {
    List<Payload> reordered = new ArrayList<>();
    for (List<Payload> connection : connectionsOf(Recordings.pc())) {
      Collections.shuffle(connection.subList(4, connection.size()), new Random(1));
      reordered.addAll(connection);
    }

    // The echo of a Move is unreliable, so RakNet does not put a late one back in its place.
    JsonNode diff =
        Run.of(
                "diff",
                Recordings.pc(),
                Recordings.write(folder, reordered),
                "--ignore",
                "Move",
                "--json")
            .json();

    assertThat(diff.path("compared").asInt()).isGreaterThan(500);
  }

  @Test
  void clientsArePairedByWhoTheySayTheyAre() throws IOException {
    for (Path capture : List.of(Recordings.pc(), Recordings.ps2())) {
      // Each tier's connections come in twos, one for each player. Here the second goes first.
      Map<Integer, List<List<Payload>>> tiers = new LinkedHashMap<>();
      for (List<Payload> connection : connectionsOf(capture)) {
        tiers
            .computeIfAbsent(connection.get(0).serverPort(), port -> new ArrayList<>())
            .add(connection);
      }
      tiers.values().stream()
          .filter(tier -> tier.size() > 1)
          .forEach(tier -> Collections.swap(tier, 0, 1));
      List<Payload> swapped =
          tiers.values().stream().flatMap(List::stream).flatMap(List::stream).toList();

      assertThat(Run.of("diff", capture, Recordings.write(folder, swapped)).out())
          .startsWith("No differences");
    }
  }

  @Test
  void clientsWithOtherAccountsArePairedInOrder() throws IOException {
    Path strangers = folder.resolve("strangers.jsonl");
    Run.of("convert", Recordings.pc(), strangers, "--redact", "--json").json();

    assertThat(Run.of("diff", Recordings.pc(), strangers, "--ignore", "name,text").out())
        .startsWith("No differences");
  }

  @Test
  void aChangedFieldLeads() throws IOException {
    JsonNode first =
        firstDifference(
            plant(
                folder,
                Side.SERVER,
                eachCommand(
                    command ->
                        command instanceof QuickbarInfo bar
                            ? new QuickbarInfo(bar.bars(), 7)
                            : command instanceof Kill ? new Revive(0) : command)));

    assertThat(first.path("name").asText() + " " + first.path("kind").asText())
        .isEqualTo("QuickbarInfo fields");
    assertThat(first.path("fields"))
        .singleElement()
        .satisfies(
            field ->
                assertThat(field.path("name").asText() + " " + field.path("b").asText())
                    .isEqualTo("locked 7"));
  }

  @Test
  void aMessageThatStartsAlikeButIsLongerDiffersInLength() throws IOException {
    JsonNode first =
        firstDifference(
            plant(
                folder,
                Side.SERVER,
                eachCommand(
                    command ->
                        command instanceof PickupInfo pickup
                            ? new PickupInfo(pickup.template() + "x")
                            : command)));

    assertThat(first.path("kind").asText()).isEqualTo("length");
    assertThat(first.at("/b/bits").asInt()).isEqualTo(first.at("/a/bits").asInt() + 8);
  }

  @Test
  void aMissingCommandDoesNotPutTheRestOutOfStep() throws IOException {
    Path without =
        plant(
            folder,
            Side.SERVER,
            message ->
                message instanceof Message.Batch batch
                    ? new Message.Batch(
                        batch.commands().stream()
                            .filter(each -> !(each.command() instanceof PlayerReady))
                            .toList())
                    : message);

    JsonNode differences =
        Recordings.lines(Run.of("diff", Recordings.pc(), without, "--json"))
            .get(0)
            .path("differences");

    assertThat(differences)
        .hasSize(4)
        .allMatch(
            each ->
                each.path("name").asText().equals("PlayerReady")
                    && each.path("kind").asText().equals("only-in-a"));
    assertThat(Run.of("diff", Recordings.pc(), without, "--ignore", "PlayerReady").status())
        .isZero();
  }

  @Test
  void clocksIdsAndAddressesCountOnlyWhenAskedFor() throws IOException {
    Path other =
        plant(
            folder,
            Side.SERVER,
            eachCommand(
                command -> {
                  if (command instanceof Move m) {
                    return new Move(
                        m.x(),
                        m.y(),
                        m.z(),
                        m.speed(),
                        m.heading(),
                        m.facing(),
                        m.startTick() + 9,
                        m.duration());
                  }
                  return command instanceof SwitchMap handoff
                      ? new SwitchMap("a-longer-name.invalid:1", handoff.toCharacterSelection())
                      : command;
                }));

    assertThat(Run.of("diff", Recordings.pc(), other).status()).isZero();
    assertThat(Run.of("diff", Recordings.pc(), other, "--all", "--limit", 100).out())
        .contains("SwitchMap has", "startTick");
  }

  @Test
  void aChangedLobbyFieldIsFound() throws IOException {
    List<Payload> changed = new ArrayList<>();
    for (Payload each : Recordings.read(Recordings.ps2())) {
      changed.add(
          Recordings.withBytes(
              each,
              new String(each.bytes().toByteArray(), ISO_8859_1)
                  .replace("SLOTS=4", "SLOTS=3")
                  .getBytes(ISO_8859_1)));
    }

    assertThat(Run.of("diff", Recordings.ps2(), Recordings.ps2()).status()).isZero();
    assertThat(Run.of("diff", Recordings.ps2(), Recordings.write(folder, changed)).out())
        .containsSubsequence("First difference", "lobby S>C sele", "tags.SLOTS", "\"4\" -> \"3\"");
  }

  private static Collection<List<Payload>> connectionsOf(Path capture) throws IOException {
    Map<ConnectionKey, List<Payload>> apart = new LinkedHashMap<>();
    for (Payload each : Recordings.read(capture)) {
      apart.computeIfAbsent(ConnectionKey.of(each), key -> new ArrayList<>()).add(each);
    }
    return apart.values();
  }

  private static JsonNode firstDifference(Path planted) throws IOException {
    Run run = Run.of("diff", Recordings.pc(), planted, "--json");
    assertThat(run.status()).isEqualTo(1);
    return Recordings.lines(run).get(0).at("/differences/0");
  }
}
