package dsotool.emulator.host;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.PcClient;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.emulator.testing.ps2.Ps2TestServer;
import dsotool.emulator.testing.ps2.RawConsole;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.session.SwitchMap;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A server at 192.168.7.2, behind a router whose public address is 203.0.113.5. */
class HomeNetworkTest {
  private static final String AT_HOME = "192.168.7.2";
  private static final String PUBLIC = "203.0.113.5";

  @TempDir Path data;
  private final SimulatedNetwork network = new SimulatedNetwork(1);
  private Server server;

  @BeforeEach
  void start() throws IOException {
    List<Tier> tiers =
        List.of(Tier.LOGIN, Tier.CHARACTER, Tier.DIRECTORY, Tier.LOBBY, Tier.BUDDY, Tier.RELAY);
    network.name("home.test", ip(PUBLIC));
    server =
        Server.start(
            network,
            new ServerSettings(
                new Hosting(
                    Hosting.onFreePorts(tiers).ports(), Address.ANY, "home.test", ip(PUBLIC), 0),
                data,
                null,
                1,
                PcTestServer::emptyWorld,
                Ps2TestServer.QUICK));
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @ParameterizedTest
  @CsvSource({"192.168.7.2, 192.168.7.2", "203.0.113.5, home.test"})
  void aPcClientKeepsTheAddressThatItDialled(String dialled, String told) {
    PeerAddresses addresses =
        new PeerAddresses(network, new Hosting(Map.of(), Address.ANY, "home.test", ip(PUBLIC), 0));
    Listing map = new Listing("", Tier.MAP, "home.test", 30201, ip(PUBLIC), Address.ANY, "", 1, 1);
    Route route = new Route(new Address(ip(AT_HOME), 2190), new Address(ip("192.168.7.3"), 50000));
    assertThat(addresses.nameOf(map, route, ip(dialled))).isEqualTo(told + ":30201");
  }

  @Test
  void theLoginTierGoesByWhatTheClientDialled() {
    List<Addressed> heard = new ArrayList<>();
    PcClient client =
        new PcClient(
            network,
            new Launch(
                at(Tier.LOGIN),
                null,
                1,
                TestPlayer.ANY_SESSION,
                Launch.Dialects.of(ClientBuild.REL261),
                PcTestServer.SAMPLE),
            1);
    client.witness(heard::add);
    client.start();
    network.runFor(Duration.ofSeconds(1));
    assertThat(heard.get(0).command())
        .isEqualTo(new SwitchMap(at(Tier.CHARACTER).toString(), true));
  }

  @Test
  void aConsoleAtHomeStaysThereAndOneAwayFollowsTheName() {
    assertThat(lobbyFor("192.168.7.3")).isEqualTo(AT_HOME);
    assertThat(lobbyFor("198.51.100.9")).isEqualTo(PUBLIC);
    network.name("home.test", ip("203.0.113.77"));
    network.runFor(Duration.ofSeconds(30));
    assertThat(lobbyFor("198.51.100.9")).isEqualTo("203.0.113.77");
  }

  @ParameterizedTest
  @ValueSource(strings = {"192.168.7.1", PUBLIC})
  void twoAtHomeRaceDirectlyThoughOneCameInThroughTheRouter(String router) {
    RawConsole anna = driver("anna", router, "192.168.7.3");
    RawConsole bert = driver("bert", "192.168.7.4", "192.168.7.4");
    anna.ok("chal", "PERS", "bert", "HOST", 1);
    bert.ok("chal", "PERS", "anna", "HOST", 0);
    assertThat(anna.take("+ses", "ADDR")).containsExactly("192.168.7.4");
    assertThat(bert.take("+ses", "ADDR")).containsExactly("192.168.7.3");
  }

  private RawConsole driver(String name, String source, String own) {
    RawConsole console = new RawConsole(network, ip(source), at(Tier.LOBBY));
    console.send("addr", "ADDR", own, "PORT", 1025);
    console.withKey().playAs(name).ok("move", "NAME", "E.East");
    return console;
  }

  private String lobbyFor(String source) {
    return new RawConsole(network, ip(source), at(Tier.DIRECTORY)).ok("@dir").text("ADDR", 15);
  }

  private Address at(Tier tier) {
    return new Address(ip(AT_HOME), server.address(tier).port());
  }

  private static int ip(String dotted) {
    return Ps2TestServer.ip(dotted);
  }
}
