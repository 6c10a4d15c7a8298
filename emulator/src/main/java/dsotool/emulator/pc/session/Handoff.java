package dsotool.emulator.pc.session;

import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierContext;
import dsotool.protocol.pc.command.session.SwitchMap;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Finds the tier that a client goes to next, waiting a while for one that is not running. */
public final class Handoff {
  private static final Duration RETRY = Duration.ofSeconds(1);
  private static final int MAX_TRIES = 30;

  private Handoff() {}

  /**
   * Gives {@code then} the command that sends the client there. The tier with the token {@code
   * preferred} is taken if it runs.
   */
  public static void to(
      Tier tier,
      String realm,
      String preferred,
      TierContext context,
      Session session,
      Consumer<SwitchMap> then) {
    attempt(1, tier, realm, preferred, context, session, then);
  }

  private static void attempt(
      int count,
      Tier tier,
      String realm,
      String preferred,
      TierContext context,
      Session session,
      Consumer<SwitchMap> then) {
    session.await(
        () -> context.registry().find(tier, realm, preferred),
        found -> {
          String missing =
              "no "
                  + tier.id()
                  + " tier is running"
                  + (realm.isEmpty() ? "" : " on the " + realm + " data");
          if (found.isPresent()) {
            then.accept(new SwitchMap(session.addressOf(found.get()), tier == Tier.CHARACTER));
          } else if (count == MAX_TRIES) {
            session.refuse(missing);
          } else {
            if (count == 1) {
              session.warn(
                  "waits: "
                      + missing
                      + ". Start it with: "
                      + context.registry().commandToStart(List.of(tier)));
            }
            session.after(
                RETRY, () -> attempt(count + 1, tier, realm, preferred, context, session, then));
          }
        });
  }
}
