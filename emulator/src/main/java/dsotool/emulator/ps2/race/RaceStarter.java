package dsotool.emulator.ps2.race;

import dsotool.emulator.host.Listing;
import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.emulator.ps2.saved.Matches;
import dsotool.emulator.ps2.session.Companions;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.TagWriter;
import dsotool.protocol.time.Scheduler;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Puts a match on record and tells both consoles where to find each other. */
final class RaceStarter {

  private record Plan(long when, Optional<Listing> relay) {}

  private final TierContext tier;
  private final Matches matches;
  private final Companions companions;
  private final RaceAddresses addresses;
  private final Map<String, Scheduler.Alarm> racing = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  RaceStarter(TierContext tier) {
    this.tier = tier;
    matches = new Matches(tier.store(), tier.calendar());
    companions = new Companions(tier);
    addresses = new RaceAddresses(tier);
  }

  /** Once the match is on record, {@code ready} is handed what starts it. */
  void prepare(Request request, LobbyPlayer host, LobbyPlayer guest, Consumer<Runnable> ready) {
    Matches.Entrant hostEntry = new Matches.Entrant(host.persona(), host.ip());
    Matches.Entrant guestEntry = new Matches.Entrant(guest.persona(), guest.ip());
    boolean apart = !addresses.shareLan(host, guest);
    request.withStore(
        () -> {
          Optional<Listing> relay = companions.listing(Tier.RELAY).filter(unused -> apart);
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
      int ip =
          plan.relay
              .map(relay -> companions.addressOf(relay, reader.session()).ip())
              .orElseGet(() -> addresses.of(other, reader));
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
}
