package dsotool.emulator.ps2.lobby;

import dsotool.emulator.host.Host;
import dsotool.emulator.host.Journal;
import dsotool.emulator.ps2.line.Refusal;
import dsotool.emulator.ps2.line.Request;
import dsotool.emulator.ps2.race.Challenges;
import dsotool.emulator.ps2.room.Hall;
import dsotool.emulator.ps2.room.Player;
import dsotool.emulator.ps2.saved.LobbySessions;
import dsotool.emulator.ps2.saved.Login;
import dsotool.emulator.ps2.saved.Persona;
import dsotool.emulator.ps2.saved.Personas;
import dsotool.emulator.ps2.saved.Standing;
import dsotool.emulator.ps2.saved.Standings;
import dsotool.emulator.ps2.saved.Stat;
import dsotool.protocol.ps2.TagWriter;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.function.BooleanSupplier;

/** Answers the requests that make, delete, choose and report personas. */
final class PersonaDesk {
  private static final int KEY_BYTES = 16;

  private record Entry(Standing standing, long lastSignIn) {}

  private final SecureRandom secrets = new SecureRandom();
  private final Host host;
  private final LobbySessions sessions;
  private final MessengerWatch messengers;
  private final Journal journal;
  private final Hall hall;
  private final Challenges challenges;
  private final Personas personas;
  private final Standings standings;

  PersonaDesk(Host host, Hall hall, Challenges challenges) {
    this.hall = hall;
    this.challenges = challenges;
    this.host = host;
    sessions = new LobbySessions(host.store());
    messengers = new MessengerWatch(host, hall, challenges);
    journal = host.journal();
    personas = new Personas(host.store(), host.calendar());
    standings = new Standings(host.store());
  }

  void create(Request request, Visitor visitor, Login login) {
    String name = Forms.personaName(request.required("PERS"));
    request.withStore(
        () -> personas.create(login, name),
        creation -> {
          Refusal.TOO_MANY_PERSONAS.unless(creation != Personas.Creation.NO_SLOT);
          if (creation == Personas.Creation.NAME_TAKEN) {
            Suggestions.refuseTaken(
                request, name, Forms.MAX_PERSONA, other -> personas.named(other).isEmpty());
            return;
          }
          visitor.newestPersona = name;
          request.reply(new TagWriter().text("PERS", name));
        });
  }

  void delete(Request request, Visitor visitor, Login login) {
    String name = request.required("PERS");
    request.withStore(
        () -> personas.delete(login, name).orElseThrow(Refusal.BAD_PERSONA::exception),
        deleted -> {
          if (visitor.player != null && visitor.player.persona().equals(deleted)) {
            release(visitor);
          }
          evict(deleted, "its persona was deleted");
          request.reply(new TagWriter().text("PERS", deleted.name()));
        });
  }

  void choose(Request request, Visitor visitor, Login login) {
    String name =
        request.fields().text("PERS").isEmpty()
            ? visitor.newestPersona
            : request.fields().text("PERS");
    Refusal.FIELD_MISSING.unless(!name.isEmpty());
    String key = newKey();
    request.withStore(
        () -> {
          Personas.SignIn signIn =
              personas.signIn(login, name, key).orElseThrow(Refusal.NOT_SIGNED_IN::exception);
          return new Entry(standings.of(signIn.persona(), Stat.POINTS), signIn.lastSignIn());
        },
        entry -> {
          Player player = new Player(visitor.line, visitor.ownIp, visitor.topics, entry.standing);
          release(visitor);
          evict(player.persona(), player.name() + " has signed in again");
          visitor.player = player;
          visitor.key = key;
          note(() -> sessions.enter(key, host.token()));
          messengers.start();
          request.reply(
              new TagWriter()
                  .text("PERS", player.name())
                  .text("LKEY", key)
                  .number("LAST", entry.lastSignIn));
          hall.admit(player);
          hall.listRooms(player);
          challenges.cameBack(player);
          journal.info(player.name() + " signed in from " + visitor.line.remote());
        });
  }

  void complain(Request request, Player reporter) {
    String name = request.required("PERS");
    Persona persona = reporter.persona();
    request.atChatPace(
        () ->
            request.withStore(
                () -> personas.complain(persona, name).orElseThrow(Refusal.NO_SUCH_USER::exception),
                accused -> {
                  journal.warn(
                      persona.name()
                          + " reports "
                          + accused.name()
                          + " for abuse. See: dso-tool account list");
                  request.reply();
                }));
  }

  /** Takes the connection's persona, if it has one, out of the lobby. */
  void release(Visitor visitor) {
    if (visitor.player != null) {
      Persona persona = visitor.player.persona();
      String key = visitor.key;
      note(() -> sessions.leave(persona, key));
      dismiss(visitor.player);
      visitor.player = null;
    }
  }

  private void evict(Persona persona, String reason) {
    hall.player(persona.name())
        .ifPresent(
            player -> {
              player.line().drop(reason);
              dismiss(player);
            });
  }

  private void dismiss(Player player) {
    challenges.withdraw(player);
    hall.dismiss(player);
  }

  /** Only buddies' screens depend on it, and the heartbeat reports a store that fails. */
  private void note(BooleanSupplier change) {
    host.errands().run(change::getAsBoolean, changed -> {}, failure -> {});
  }

  private String newKey() {
    byte[] key = new byte[KEY_BYTES];
    secrets.nextBytes(key);
    return HexFormat.of().formatHex(key);
  }
}
