package dsotool.emulator.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.emulator.host.Tier;
import dsotool.emulator.ps2.saved.Ps2AccountTable;
import dsotool.emulator.store.Store;
import dsotool.emulator.testing.ps2.LobbyScenario;
import dsotool.emulator.testing.ps2.Ps2TestServer;
import dsotool.emulator.testing.ps2.RawConsole;
import dsotool.emulator.testing.ps2.TestSocket;
import dsotool.protocol.ps2.RacePorts;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RelayTest extends LobbyScenario {
  private RawConsole anna;
  private RawConsole bert;
  private ReceivedFrame race;
  private RacePorts ports;
  private TestSocket host;
  private TestSocket guest;

  @Override
  public Tier[] optionalTiers() {
    return new Tier[] {Tier.RELAY};
  }

  @BeforeEach
  void startARace() {
    ports = ps2.server.ps2().orElseThrow().relayPorts().orElseThrow();
    anna = ps2.playerInEast("anna");
    bert = ps2.playerInEast("bert");
    race = ps2.startRace(anna, bert);
    host = new TestSocket(ps2, "203.0.113.1", ports.guest());
    guest = new TestSocket(ps2, "203.0.113.2", ports.host());
    // The first makes the relay look for the match, and the second pins the endpoint.
    host.send("lost");
    host.send("lost");
    guest.send("hello");
  }

  @Test
  void onlyTheTwoPinnedEndpointsGetThrough() {
    assertThat(race.text("ADDR", 15)).isEqualTo(Ps2TestServer.ADVERTISED);
    List<TestSocket> others =
        List.of(
            new TestSocket(ps2, "203.0.113.9", ports.host()),
            new TestSocket(ps2, "203.0.113.2", ports.host()),
            new TestSocket(ps2, "203.0.113.2", ports.guest()));
    others.forEach(other -> other.send("forged"));
    host.send("welcome");

    assertThat(host.texts()).containsExactly("hello");
    assertThat(guest.texts()).containsExactly("welcome");
    assertThat(others).allMatch(other -> other.texts().isEmpty());
  }

  @Test
  void pingsHaveEndpointsOfTheirOwn() {
    TestSocket hostsPing = new TestSocket(ps2, "203.0.113.1", ports.ping());
    hostsPing.send("lost");
    new TestSocket(ps2, "203.0.113.2", ports.ping()).send("ping");

    assertThat(hostsPing.texts()).containsExactly("ping");
    assertThat(host.texts()).containsExactly("hello");
  }

  @Test
  void aNewPortIsBelievedOnceTheOldOneHasBeenSilentForTwoSeconds() {
    TestSocket moved = new TestSocket(ps2, "203.0.113.2", ports.host());
    moved.send("too soon");
    ps2.pass(2);
    moved.send("again");
    host.send("welcome back");
    assertThat(host.texts()).containsExactly("hello", "again");
    assertThat(moved.texts()).containsExactly("welcome back");
  }

  @Test
  void aBanEndsTheRace() {
    try (Store store = Store.open(data)) {
      Ps2AccountTable accounts = new Ps2AccountTable(store);
      accounts.setBanned(accounts.named("bert").orElseThrow(), true);
    }
    ps2.pass(2);
    guest.send("banned");
    assertThat(host.texts()).containsExactly("hello");
  }

  @Test
  void theRouteEndsNinetySecondsAfterTheResult() {
    report(anna, race);
    ps2.pass(85);
    guest.send("in time");
    ps2.pass(8);
    guest.send("too late");

    assertThat(host.texts()).containsExactly("hello", "in time");
  }

  @Test
  void anAddressIsInOneMatchUntilThatHasLainIdle() {
    RawConsole cleo = ps2.dial(Tier.LOBBY, "203.0.113.1").withKey().playAs("cleo");
    cleo.ok("move", "NAME", "E.East");
    RawConsole dirk = ps2.playerInEast("dirk");
    assertThat(ps2.startRace(cleo, dirk).text("ADDR", 15)).isEqualTo("203.0.113.3");

    ps2.pass(20 * 60 + 5);
    guest.send("too late");
    assertThat(host.texts()).containsExactly("hello");
    assertThat(ps2.startRace(cleo, dirk).text("ADDR", 15)).isEqualTo(Ps2TestServer.ADVERTISED);
  }

  @Test
  void aRematchGetsNewEndpoints() {
    bert.take("+ses");
    assertThat(ps2.startRace(bert, anna).text("ADDR", 15)).isEqualTo(Ps2TestServer.ADVERTISED);
    ps2.pass(2);
    TestSocket newHost = new TestSocket(ps2, "203.0.113.2", ports.guest());
    newHost.send("lost");
    new TestSocket(ps2, "203.0.113.1", ports.host()).send("again");

    assertThat(newHost.texts()).containsExactly("again");
  }
}
