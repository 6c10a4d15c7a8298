package dsotool.emulator.testing.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.Console;
import dsotool.bot.ps2.console.ConsoleIdentity;
import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.ps2.Ps2Settings;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.net.Network;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Address;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The PS2 tiers on a simulated network, where no address below is ever really dialled. */
public final class Ps2TestServer implements AutoCloseable {
  public static final String ADVERTISED = "198.51.100.1";
  public static final String PASSWORD = "hunter2";
  public static final Ps2Settings QUICK =
      Ps2Settings.DEFAULT.withPasswordCost(Passwords.LEAST_COST);

  public final SimulatedNetwork network = new SimulatedNetwork(1);
  public final Server server;
  private int addressesUsed;

  public Ps2TestServer(Path data, Tier... optional) {
    this(data, QUICK, Stream.concat(Tier.of(Game.PS2).stream(), Stream.of(optional)).toList());
  }

  public Ps2TestServer(Path data, Ps2Settings settings, List<Tier> tiers) {
    Hosting hosting =
        new Hosting(Hosting.onFreePorts(tiers).ports(), Address.ANY, ADVERTISED, ip(ADVERTISED), 0);
    server = start(network, hosting, data, settings);
  }

  public static Server start(Network network, Hosting hosting, Path data, Ps2Settings settings) {
    try {
      return Server.start(
          network, new ServerSettings(hosting, data, null, 1, () -> null, settings));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static int ip(String dotted) {
    return Address.parseIp(dotted).orElseThrow();
  }

  public Address address(Tier tier) {
    return new Address(ip(ADVERTISED), server.address(tier).port());
  }

  public RawConsole dial(Tier tier, String from) {
    return new RawConsole(network, ip(from), address(tier));
  }

  /** A lobby connection with a key, from an address of its own. */
  public RawConsole visitor() {
    return dial(Tier.LOBBY, "203.0.113." + ++addressesUsed).withKey();
  }

  /** Signed in, with an account and a persona of this name. */
  public RawConsole player(String name) {
    return visitor().playAs(name);
  }

  public RawConsole playerInEast(String name) {
    RawConsole player = player(name);
    player.ok("move", "NAME", "E.East");
    return player;
  }

  /** The strict console, signed in. */
  public Console console(String name) {
    Console console =
        new Console(
            network,
            address(Tier.DIRECTORY),
            new ConsoleIdentity(name, PASSWORD, ip("203.0.113." + ++addressesUsed)));
    await(console.signIn());
    return console;
  }

  /** Returns the host's {@code +ses}. */
  public ReceivedFrame startRace(RawConsole host, RawConsole guest) {
    host.ok("chal", "PERS", guest.name, "HOST", 1);
    guest.ok("chal", "PERS", host.name, "HOST", 0);
    return host.only("+ses");
  }

  /** Waits for the future, and then for the pushes that follow it. */
  public <T> T await(CompletableFuture<T> future) {
    assertThat(network.runUntil(future::isDone, Duration.ofMinutes(3))).isTrue();
    pass(1);
    return future.join();
  }

  public void pass(int seconds) {
    network.runFor(Duration.ofSeconds(seconds));
  }

  public long seconds() {
    return network.scheduler().nowMillis() / 1000;
  }

  @Override
  public void close() {
    server.close();
  }
}
