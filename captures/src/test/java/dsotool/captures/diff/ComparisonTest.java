package dsotool.captures.diff;

import static dsotool.captures.testing.TestCaptures.eachCommand;
import static dsotool.captures.testing.TestCaptures.plant;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.convert.Redaction;
import dsotool.captures.decode.Capture;
import dsotool.captures.secret.Secrets;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.ConnectionKey;
import dsotool.captures.view.DisplayOptions;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.message.BuildChoice;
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
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
  @TempDir Path folder;

  @Test
  void theOrderOfFramesAndConnectionsDoesNotMatter() throws IOException {
    List<Payload> reordered = new ArrayList<>();
    for (List<Payload> connection : connectionsOf(TestCaptures.pc())) {
      Collections.shuffle(connection.subList(4, connection.size()), new Random(1));
      reordered.addAll(connection);
    }

    // The echo of a Move is unreliable, so RakNet does not put a late one back in its place.
    Comparison comparison =
        compare(TestCaptures.pc(), TestCaptures.write(folder, reordered), "Move");
    assertThat(comparison.first()).isEmpty();
    assertThat(comparison.compared()).isGreaterThan(300);
  }

  @Test
  void clientsArePairedByWhoTheySayTheyAre() throws IOException {
    for (Path capture : List.of(TestCaptures.pc(), TestCaptures.ps2())) {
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

      assertThat(compare(capture, TestCaptures.write(folder, swapped)).first()).isEmpty();
    }
  }

  @Test
  void clientsWithOtherAccountsArePairedInOrder() throws IOException {
    List<Payload> strangers = new ArrayList<>();
    new Redaction(
            new Capture(TestCaptures.pc(), BuildChoice.BY_HELLO, damage -> {}),
            new Random(1),
            strangers::add)
        .run();
    assertThat(
            compare(TestCaptures.pc(), TestCaptures.write(folder, strangers), "name", "text")
                .first())
        .isEmpty();
  }

  @Test
  void aChangedFieldLeads() throws IOException {
    Difference first =
        firstDifference(
            plant(
                TestCaptures.pc(),
                folder,
                Side.SERVER,
                eachCommand(
                    command ->
                        command instanceof QuickbarInfo bar
                            ? new QuickbarInfo(bar.bars(), 7)
                            : command instanceof Kill ? new Revive(0) : command)));

    assertThat(first.name() + " " + first.kind()).isEqualTo("QuickbarInfo FIELDS");
    assertThat(first.changes())
        .map(change -> change.path() + " " + change.b())
        .containsExactly("locked 7");
  }

  @Test
  void aMessageThatStartsAlikeButIsLongerDiffersInLength() throws IOException {
    Difference first =
        firstDifference(
            plant(
                TestCaptures.pc(),
                folder,
                Side.SERVER,
                eachCommand(
                    command ->
                        command instanceof PickupInfo pickup
                            ? new PickupInfo(pickup.template() + "x")
                            : command)));

    assertThat(first.kind()).isEqualTo(Difference.Kind.LENGTH);
    assertThat(first.b().bits()).isEqualTo(first.a().bits() + 8);
  }

  @Test
  void aMissingCommandDoesNotPutTheRestOutOfStep() throws IOException {
    Path without =
        plant(
            TestCaptures.pc(),
            folder,
            Side.SERVER,
            message ->
                message instanceof Message.Batch batch
                    ? new Message.Batch(
                        batch.commands().stream()
                            .filter(each -> !(each.command() instanceof PlayerReady))
                            .toList())
                    : message);

    assertThat(compare(TestCaptures.pc(), without).first())
        .hasSize(4)
        .allMatch(
            each -> each.name().equals("PlayerReady") && each.kind() == Difference.Kind.ONLY_IN_A);
    assertThat(compare(TestCaptures.pc(), without, "PlayerReady").first()).isEmpty();
  }

  @Test
  void clocksIdsAndAddressesCountOnlyWhenAskedFor() throws IOException {
    Path other =
        plant(
            TestCaptures.pc(),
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

    assertThat(compare(TestCaptures.pc(), other).first()).isEmpty();
    assertThat(
            compare(TestCaptures.pc(), other, new DiffRules(true, Set.of(), DisplayOptions.MASKED))
                .first())
        .map(Difference::name)
        .contains("SwitchMap", "Move");
  }

  @Test
  void aChangedLobbyFieldIsFound() throws IOException {
    List<Payload> changed = new ArrayList<>();
    for (Payload each : TestCaptures.read(TestCaptures.ps2())) {
      changed.add(
          TestCaptures.withBytes(
              each,
              new String(each.bytes().toByteArray(), ISO_8859_1)
                  .replace("SLOTS=4", "SLOTS=3")
                  .getBytes(ISO_8859_1)));
    }

    assertThat(compare(TestCaptures.ps2(), TestCaptures.ps2()).first()).isEmpty();
    assertThat(
            compare(TestCaptures.ps2(), TestCaptures.write(folder, changed))
                .first()
                .get(0)
                .changes())
        .map(change -> change.path() + " " + change.a() + " " + change.b())
        .containsExactly("tags.SLOTS \"4\" \"3\"");
  }

  private static Collection<List<Payload>> connectionsOf(Path capture) throws IOException {
    Map<ConnectionKey, List<Payload>> apart = new LinkedHashMap<>();
    for (Payload each : TestCaptures.read(capture)) {
      apart.computeIfAbsent(ConnectionKey.of(each), key -> new ArrayList<>()).add(each);
    }
    return apart.values();
  }

  private static Difference firstDifference(Path planted) throws IOException {
    return compare(TestCaptures.pc(), planted).first().get(0);
  }

  private static Comparison compare(Path a, Path b, String... ignored) throws IOException {
    return compare(a, b, new DiffRules(false, Set.of(ignored), DisplayOptions.MASKED));
  }

  private static Comparison compare(Path a, Path b, DiffRules rules) throws IOException {
    Secrets secrets = new Secrets();
    try (Spool left = new Spool(rules, secrets);
        Spool right = new Spool(rules, secrets)) {
      new Capture(a, BuildChoice.BY_HELLO, damage -> {}).read(left);
      new Capture(b, BuildChoice.BY_HELLO, damage -> {}).read(right);
      return Comparison.of(left, right, rules, 100);
    }
  }
}
