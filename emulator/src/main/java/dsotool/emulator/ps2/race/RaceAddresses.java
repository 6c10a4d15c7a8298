package dsotool.emulator.ps2.race;

import dsotool.emulator.host.PeerAddresses;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.protocol.Address;
import dsotool.protocol.Ipv4;

/** Says where one console finds another. The console tries one address, once. */
record RaceAddresses(TierContext context) {
  /** Whether the two reach each other without passing a router. */
  boolean shareLan(LobbyPlayer one, LobbyPlayer other) {
    return one.ip() == other.ip()
        || context.addresses().areNeighbours(sourceOf(one), sourceOf(other));
  }

  /** The address of {@code other} that {@code reader} can reach. */
  int of(LobbyPlayer other, LobbyPlayer reader) {
    if (shareLan(other, reader)) {
      return onLan(other, reader);
    }
    // Someone beside the server is reached from further away as the server is.
    return distance(sourceOf(other)) < distance(sourceOf(reader))
        ? context.addresses().ipFor(reader.session().route(), PeerAddresses.NOT_TOLD)
        : sourceOf(other);
  }

  private int onLan(LobbyPlayer other, LobbyPlayer reader) {
    int own = other.session().ownIp();
    if (sourceOf(other) != sourceOf(reader)) {
      return sourceOf(other);
    }
    if (own != Address.ANY && own != reader.session().ownIp()) {
      return own;
    }
    context
        .log()
        .warn(
            other.name()
                + " shares "
                + reader.name()
                + "'s address and has none of its own, so they may not connect. In PCSX2, choose"
                + " PCAP Bridged.");
    return other.ip();
  }

  /**
   * Where a player's connection comes from. A console at home that dials the public address comes
   * from one of the router's two addresses, and then its own is the true one.
   */
  private int sourceOf(LobbyPlayer player) {
    PeerAddresses addresses = context.addresses();
    int own = player.session().ownIp();
    boolean loopedBack =
        addresses.areNeighbours(player.ip(), own)
            || (player.ip() == addresses.advertisedIp()
                && addresses.areNeighbours(player.session().route().local().ip(), own));
    return loopedBack ? own : player.ip();
  }

  private static int distance(int ip) {
    return Ipv4.isLoopback(ip) ? 0 : Ipv4.isPrivate(ip) ? 1 : 2;
  }
}
