package dsotool.emulator.pc.login;

import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.host.TierRegistry;
import dsotool.emulator.pc.saved.Characters;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.session.Handoff;
import dsotool.emulator.pc.session.Login;
import dsotool.emulator.pc.session.Session;
import dsotool.emulator.pc.session.UdpService;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Presence;
import dsotool.protocol.pc.message.Message;
import java.time.Duration;

/** Sends a client with a character to the map tier, and one without to the selection screen. */
public final class LoginTier implements UdpService {
  /** The client holds on for up to 19 s while it loads, and must be the first to close. */
  private static final Duration LONGEST_STAY = Duration.ofMinutes(2);

  private final TierContext context;
  private final Characters characters;

  public LoginTier(TierContext context) {
    this.context = context;
    characters = new Characters(context.store());
  }

  @Override
  public String name() {
    return Message.ServiceName.LOGIN;
  }

  @Override
  public void welcome(Session session, Login login) {
    Identity character = login.character();
    session.after(LONGEST_STAY, () -> session.dismiss("it never left"));
    session.handleWith(
        message -> {
          // The live login tier leaves the clock unanswered too.
          if (!(message instanceof Message.Clock)) {
            session.ignore(message);
          }
        });
    if (character == null) {
      handOff(session, login, Tier.CHARACTER, TierRegistry.ANY_REALM, "");
      return;
    }
    // Whether the client forgets its character after a logout is unknown, so the store remembers.
    session.await(
        () -> characters.takeLoggedOut(character.id()) && !login.isFirstLogin(),
        loggedOut ->
            session.await(
                () ->
                    context
                        .store()
                        .read(
                            sql ->
                                new Presence(
                                        new Caller(
                                            sql, character.id(), context.calendar().instant()))
                                    .preferredTier()),
                preferred ->
                    handOff(
                        session,
                        login,
                        loggedOut ? Tier.CHARACTER : Tier.MAP,
                        character.realm(),
                        preferred)));
  }

  private void handOff(Session session, Login login, Tier next, String realm, String preferred) {
    Handoff.to(
        next,
        realm,
        preferred,
        context,
        session,
        handoff -> {
          session.send(handoff);
          session.send(new Message.HelloAccepted());
          session.info(
              "account "
                  + login.accountId()
                  + " goes to the "
                  + next.id()
                  + " tier at "
                  + handoff.target());
        });
  }
}
