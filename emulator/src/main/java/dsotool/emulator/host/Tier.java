package dsotool.emulator.host;

import dsotool.captures.Protocol;
import dsotool.protocol.ps2.RacePorts;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A service with a port of its own. */
public enum Tier {
  LOGIN(Game.PC, 2190, Protocol.UDP),
  CHARACTER(Game.PC, 2192, Protocol.UDP),
  MAP(Game.PC, 30201, Protocol.UDP),
  CHAT(Game.PC, 2191, Protocol.UDP),
  DIRECTORY(Game.PS2, 10600, Protocol.TCP),
  LOBBY(Game.PS2, 10901, Protocol.TCP),
  BUDDY(Game.PS2, 10899, Protocol.TCP),
  RELAY(Game.PS2, RacePorts.CONSOLE.host(), Protocol.UDP),
  DNS(Game.PS2, 53, Protocol.UDP);

  private final Game game;
  private final int defaultPort;
  private final Protocol protocol;

  Tier(Game game, int defaultPort, Protocol protocol) {
    this.game = game;
    this.defaultPort = defaultPort;
    this.protocol = protocol;
  }

  /** The tiers that a game needs. */
  public static List<Tier> of(Game game) {
    return Arrays.stream(values()).filter(tier -> tier.game == game && !tier.isOptional()).toList();
  }

  /** Whether its game can be played without it. Such a tier runs only when it is named. */
  public boolean isOptional() {
    return this == RELAY || this == DNS;
  }

  public String portFlag() {
    return "--" + id() + (this == RELAY ? "-ports" : "-port");
  }

  /** The name on the command line and in the log. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Game game() {
    return game;
  }

  public int defaultPort() {
    return defaultPort;
  }

  public Protocol protocol() {
    return protocol;
  }
}
