package dsotool.emulator.ps2.race;

import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.emulator.ps2.saved.Matches;
import dsotool.emulator.ps2.session.Companions;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.Ipv4;
import dsotool.protocol.ps2.TagWriter;
import dsotool.protocol.time.Scheduler;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Puts a match on record and tells both consoles where to find each other. */
final class RaceStarter {
  /** What every PCSX2 in Sockets mode believes its address to be. */
  private static final int PCSX2_SOCKETS_IP = Address.parseIp("192.0.2.100").orElseThrow();

  private record Plan(long when, Optional<Address> relay) {}

  private final TierContext tier;
  private final Matches matches;
  private final Companions companions;
  private final Map<String, Scheduler.Alarm> racing = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  RaceStarter(TierContext tier) {
    this.tier = tier;
    matches = new Matches(tier.store(), tier.calendar());
    companions = new Companions(tier);
  }

  /** Once the match is on record, {@code ready} is handed what starts it. */
  void prepare(Request request, LobbyPlayer host, LobbyPlayer guest, Consumer<Runnable> ready) {
    Matches.Entrant hostEntry = new Matches.Entrant(host.persona(), host.ip());
    Matches.Entrant guestEntry = new Matches.Entrant(guest.persona(), guest.ip());
    request.withStore(
        () -> {
          Optional<Address> relay = companions.find(Tier.RELAY);
          Matches.Start start = matches.start(hostEntry, guestEntry, relay.isPresent());
          return new Plan(start.when(), relay.filter(unused -> start.relayed()));
        },
        plan -> ready.accept(() -> start(plan, host, guest)));
  }

  boolean isRacing(String name) {
    return racing.containsKey(name);
  }

  void cameBack(LobbyPlayer player) {
    Optional.ofNullable(racing.remove(player.name())).ifPresent(Scheduler.Alarm::cancel);
  }

  private void start(Plan plan, LobbyPlayer host, LobbyPlayer guest) {
    int seed = tier.random().nextInt(1, Integer.MAX_VALUE);
    for (LobbyPlayer reader : List.of(host, guest)) {
      LobbyPlayer other = reader.equals(host) ? guest : host;
      int ip = plan.relay.map(Address::ip).orElseGet(() -> addressOf(other, reader));
      reader
          .session()
          .send(
              new TagWriter()
                  .text("NAME", host.name())
                  .text("SELF", reader.name())
                  .text("HOST", host.name())
                  .text("OPPO", other.name())
                  .text("P1", host.name())
                  .text("P2", guest.name())
                  .text("P3", "")
                  .text("P4", "")
                  // The host dials one and the guest the other, so one value suits both.
                  .address("ADDR", ip)
                  .address("FROM", ip)
                  .number("SEED", seed)
                  .number("WHEN", plan.when)
                  .text("AUTH", "")
                  .frame("+ses"));
      String name = reader.name();
      cameBack(reader);
      racing.put(name, tier.scheduler().after(Matches.ON_RECORD, () -> racing.remove(name)));
    }
    tier.log()
        .info(
            host.name()
                + " races "
                + guest.name()
                + (plan.relay.isPresent() ? ", through the relay" : ", directly"));
  }

  /** The console tries one address, once, so it must be the one that this reader can reach. */
  private int addressOf(LobbyPlayer other, LobbyPlayer reader) {
    if (other.ip() == reader.ip()) {
      return addressAtHome(other, reader);
    }
    // Someone beside the server is reached from further away as the server is.
    return distance(other.ip()) < distance(reader.ip())
        ? tier.hosting().advertisedIp()
        : other.ip();
  }

  private int addressAtHome(LobbyPlayer other, LobbyPlayer reader) {
    int own = other.ownIp();
    if (own != Address.ANY && own != PCSX2_SOCKETS_IP && own != reader.ownIp()) {
      return own;
    }
    tier.log()
        .warn(
            other.name()
                + " shares "
                + reader.name()
                + "'s address and has none of its own, so they may not connect. In PCSX2, choose"
                + " PCAP Bridged.");
    return other.ip();
  }

  private static int distance(int ip) {
    return Ipv4.isLoopback(ip) ? 0 : Ipv4.isPrivate(ip) ? 1 : 2;
  }
}
