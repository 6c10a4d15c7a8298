package dsotool.cli.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.emulator.host.Tier;
import dsotool.protocol.ps2.RacePorts;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RelayTest extends OnTheSpeedway {
  private Probe anna;
  private Probe bert;
  private ReceivedFrame race;
  private RacePorts ports;
  private Udp host;
  private Udp guest;

  @Override
  Tier[] optionalTiers() {
    return new Tier[] {Tier.RELAY};
  }

  @BeforeEach
  void startARace() {
    ports = track.server.ps2().orElseThrow().relayPorts().orElseThrow();
    anna = track.playerInEast("anna");
    bert = track.playerInEast("bert");
    race = track.startRace(anna, bert);
    host = new Udp(track, "203.0.113.1", ports.guest());
    guest = new Udp(track, "203.0.113.2", ports.host());
    // The first makes the relay look for the match, and the second pins the endpoint.
    host.send("lost");
    host.send("lost");
    guest.send("hello");
  }

  @Test
  void onlyTheTwoPinnedEndpointsGetThrough() {
    assertThat(race.text("ADDR", 15)).isEqualTo(Speedway.ADVERTISED);
    List<Udp> others =
        List.of(
            new Udp(track, "203.0.113.9", ports.host()),
            new Udp(track, "203.0.113.2", ports.host()),
            new Udp(track, "203.0.113.2", ports.guest()));
    others.forEach(other -> other.send("forged"));
    host.send("welcome");

    assertThat(host.texts()).containsExactly("hello");
    assertThat(guest.texts()).containsExactly("welcome");
    assertThat(others).allMatch(other -> other.texts().isEmpty());
  }

  @Test
  void pingsHaveEndpointsOfTheirOwn() {
    Udp hostsPing = new Udp(track, "203.0.113.1", ports.ping());
    hostsPing.send("lost");
    new Udp(track, "203.0.113.2", ports.ping()).send("ping");

    assertThat(hostsPing.texts()).containsExactly("ping");
    assertThat(host.texts()).containsExactly("hello");
  }

  @Test
  void theRouteEndsNinetySecondsAfterTheResult() {
    report(anna, race);
    track.pass(85);
    guest.send("in time");
    track.pass(8);
    guest.send("too late");

    assertThat(host.texts()).containsExactly("hello", "in time");
  }

  @Test
  void anAddressIsInOneMatchUntilThatHasLainIdle() {
    Probe cleo = track.dial(Tier.LOBBY, "203.0.113.1").withKey().playAs("cleo");
    cleo.ok("move", "NAME", "E.East");
    Probe dirk = track.playerInEast("dirk");
    assertThat(track.startRace(cleo, dirk).text("ADDR", 15)).isEqualTo("203.0.113.3");

    track.pass(20 * 60 + 5);
    guest.send("too late");
    assertThat(host.texts()).containsExactly("hello");
    assertThat(track.startRace(cleo, dirk).text("ADDR", 15)).isEqualTo(Speedway.ADVERTISED);
  }

  @Test
  void aRematchGetsNewEndpoints() {
    bert.take("+ses");
    assertThat(track.startRace(bert, anna).text("ADDR", 15)).isEqualTo(Speedway.ADVERTISED);
    track.pass(2);
    Udp newHost = new Udp(track, "203.0.113.2", ports.guest());
    newHost.send("lost");
    new Udp(track, "203.0.113.1", ports.host()).send("again");

    assertThat(newHost.texts()).containsExactly("again");
  }
}
