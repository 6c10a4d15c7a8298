package dsotool.emulator.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.emulator.host.Tier;
import dsotool.emulator.store.Store;
import dsotool.emulator.testing.ps2.LobbyScenario;
import dsotool.emulator.testing.ps2.RawConsole;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each test lets one peer misbehave while a player goes on playing. */
class LimitsTest extends LobbyScenario {
  private RawConsole anna;

  @BeforeEach
  void seatAPlayer() {
    anna = ps2.playerInEast("anna");
  }

  @AfterEach
  void thePlayerIsUndisturbed() {
    anna.take("+msg");
    anna.ok("mesg", "TEXT", "still here");
    assertThat(anna.take("+msg", "T")).containsExactly("still here");
  }

  @Test
  void theServerPingsAndDropsWhoeverStopsEchoing() {
    RawConsole mute = ps2.playerInEast("bert");
    mute.echoes = false;
    ps2.pass(89);
    assertThat(mute.closed).isFalse();
    ps2.pass(2);

    assertThat(mute.closed).isTrue();
    assertThat(anna.take("~png")).as("one each 20 s, and no answer to an echo").hasSize(4);
  }

  @Test
  void aTrickleOfBytesOrAStrangerDoesNotHoldALine() {
    RawConsole stranger = ps2.visitor();
    RawConsole trickler = ps2.dial(Tier.LOBBY, "10.0.0.1");
    for (byte each : Arrays.copyOf(RawConsole.frame("addr", "ADDR", "10.0.0.1").toBytes(), 16)) {
      trickler.connection.send(new byte[] {each});
      ps2.pass(1);
    }
    assertThat(List.of(trickler.closed, stranger.closed)).containsExactly(true, false);
    ps2.pass(20 * 60);
    assertThat(stranger.closed).isTrue();
  }

  @Test
  void anAddressHasSixtyFourLinesAndAFloodDisplacesOnlyStrangers() {
    List<RawConsole> household =
        Stream.generate(() -> ps2.dial(Tier.LOBBY, "10.0.0.1")).limit(66).toList();
    ps2.pass(1);
    assertThat(household)
        .filteredOn(each -> each.closed)
        .containsExactlyElementsOf(household.subList(64, 66));

    List<RawConsole> flood =
        Stream.generate(() -> ps2.dial(Tier.LOBBY, "127.0.0.1")).limit(4200).toList();
    ps2.player("bert");
    assertThat(flood).filteredOn(each -> !each.closed).hasSize(4096 - 2);
  }

  @Test
  void chatIsPacedAndAFloodOfRequestsEndsItsLine() {
    RawConsole bert = ps2.playerInEast("bert");
    IntStream.range(0, 30).forEach(n -> bert.send("mesg", "TEXT", n));
    ps2.pass(5);
    assertThat(anna.take("+msg")).as("a burst of 10, then 2 a second").hasSizeBetween(18, 20);
    ps2.pass(6);
    assertThat(bert.take("mesg")).hasSize(30);

    IntStream.range(0, 3000).forEach(n -> bert.send("mesg", "TEXT", n));
    ps2.pass(1);
    assertThat(bert.closed).isTrue();
  }

  @Test
  void aReaderThatStallsIsDropped() {
    RawConsole bert = ps2.playerInEast("bert");
    ps2.network.stall(bert.connection);
    anna.take("+usr");
    for (int n = 0; n < 400 && !bert.closed; n++) {
      bert.send("~png");
      anna.ok("mesg", "TEXT", "%".repeat(255));
    }
    assertThat(bert.closed).isTrue();
    assertThat(anna.take("+usr", "N", "T")).containsExactly(" 1");
  }

  @Test
  void nonsenseInAnyFieldOfAnyVerbIsAnsweredOnce() {
    RawConsole lobby = ps2.playerInEast("bert");
    RawConsole buddy = ps2.dial(Tier.BUDDY, "10.0.0.1");
    buddy.ok("AUTH", "USER", "bert", "LKEY", lobby.key);
    List<String> keys =
        List.of(
            "NAME PASS PERS TEXT PRIV ATTR MAX INDEX CHAN START RANGE FIND WHEN CHNG MAIL ADDR USER ID LIST BODY SECS GROUP STAT SHOW LKEY"
                .split(" "));
    List<String> values =
        List.of(
            "",
            "-1",
            "5",
            "99999999999",
            "anna",
            "C.x",
            "*",
            "@",
            "\0\"'%",
            "~" + "a".repeat(99),
            "\u00ff".repeat(300));
    List<String> verbs =
        List.of(
            "@dir addr acct auth news edit pass cper pers sele move room peek mesg auxi chal onln rept rank snap user AUTH PSET RGET RADD RDEL PADD PDEL SEND USCH"
                .split(" "));
    Random random = new Random(1);
    for (int n = 0; n < 1500; n++) {
      String verb = verbs.get(n % verbs.size());
      Object[] fields =
          keys.stream()
              .filter(key -> random.nextBoolean())
              .flatMap(key -> Stream.of(key, values.get(random.nextInt(values.size()))))
              .toArray();
      RawConsole raw = Character.isUpperCase(verb.charAt(0)) ? buddy : lobby;
      assertThat(raw.ask(verb, fields).code()).isNotEqualTo("dber");
    }
    assertThat(List.of(lobby.closed, buddy.closed)).containsOnly(false);
  }

  @Test
  void aFaultInOneRequestCostsOnlyThatLine() {
    RawConsole bert = ps2.playerInEast("bert");
    try (Store store = Store.open(data)) {
      store.change(
          sql ->
              sql.update(
                  "INSERT INTO ps2_stat SELECT id, 'unheard of', 1 FROM ps2_persona WHERE name ="
                      + " 'bert'"));
    }
    bert.send("user", "PERS", "bert");
    ps2.pass(1);
    assertThat(bert.closed).isTrue();
  }
}
