package dsotool.emulator.ps2.lobby;

import dsotool.emulator.host.TierContext;
import dsotool.emulator.host.TierLog;
import dsotool.emulator.ps2.race.Challenges;
import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.emulator.ps2.room.RoomRegistry;
import dsotool.emulator.ps2.saved.DriverStat;
import dsotool.emulator.ps2.saved.LobbySessions;
import dsotool.emulator.ps2.saved.Persona;
import dsotool.emulator.ps2.saved.Personas;
import dsotool.emulator.ps2.saved.Standing;
import dsotool.emulator.ps2.saved.Standings;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.emulator.store.SignIn;
import dsotool.protocol.ps2.TagWriter;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.function.BooleanSupplier;

/** Answers the requests that make, delete, choose and report personas. */
final class PersonaHandler {
  private static final int KEY_BYTES = 16;

  private record Entry(Standing standing, long lastSignIn) {}

  private final SecureRandom secrets = new SecureRandom();
  private final TierContext context;
  private final LobbySessions sessions;
  private final MessengerWatch messengers;
  private final TierLog log;
  private final RoomRegistry roomRegistry;
  private final Challenges challenges;
  private final Personas personas;
  private final Standings standings;

  PersonaHandler(TierContext context, RoomRegistry roomRegistry, Challenges challenges) {
    this.roomRegistry = roomRegistry;
    this.challenges = challenges;
    this.context = context;
    sessions = new LobbySessions(context.store());
    messengers = new MessengerWatch(context, roomRegistry, challenges);
    log = context.log();
    personas = new Personas(context.store(), context.calendar());
    standings = new Standings(context.store());
  }

  void create(Request request, LobbyClient client, SignIn login) {
    String name = FormChecks.personaName(request.required("PERS"));
    request.withStore(
        () -> personas.create(login, name),
        creation -> {
          Refusal.TOO_MANY_PERSONAS.unless(creation != Personas.Creation.NO_SLOT);
          if (creation == Personas.Creation.NAME_TAKEN) {
            Suggestions.refuseTaken(
                request, name, FormChecks.MAX_PERSONA, other -> personas.named(other).isEmpty());
            return;
          }
          client.newestPersona = name;
          request.reply(new TagWriter().text("PERS", name));
        });
  }

  void delete(Request request, LobbyClient client, SignIn login) {
    String name = request.required("PERS");
    request.withStore(
        () -> personas.delete(login, name).orElseThrow(Refusal.BAD_PERSONA::exception),
        deleted -> {
          if (client.player != null && client.player.persona().equals(deleted)) {
            release(client);
          }
          evict(deleted, "its persona was deleted");
          request.reply(new TagWriter().text("PERS", deleted.name()));
        });
  }

  void choose(Request request, LobbyClient client, SignIn login) {
    String name =
        request.fields().text("PERS").isEmpty()
            ? client.newestPersona
            : request.fields().text("PERS");
    Refusal.FIELD_MISSING.unless(!name.isEmpty());
    String key = newKey();
    request.withStore(
        () -> {
          Personas.Choice signIn =
              personas.signIn(login, name, key).orElseThrow(Refusal.NOT_SIGNED_IN::exception);
          return new Entry(standings.of(signIn.persona(), DriverStat.POINTS), signIn.lastSignIn());
        },
        entry -> {
          LobbyPlayer player = new LobbyPlayer(client.session, client.topics, entry.standing);
          release(client);
          evict(player.persona(), player.name() + " has signed in again");
          client.player = player;
          client.key = key;
          note(() -> sessions.enter(key, context.token()));
          messengers.start();
          request.reply(
              new TagWriter()
                  .text("PERS", player.name())
                  .text("LKEY", key)
                  .number("LAST", entry.lastSignIn));
          roomRegistry.admit(player);
          roomRegistry.listRooms(player);
          challenges.cameBack(player);
          log.info(player.name() + " signed in from " + client.session.remote());
        });
  }

  void complain(Request request, LobbyPlayer reporter) {
    String name = request.required("PERS");
    Persona persona = reporter.persona();
    request.atChatPace(
        () ->
            request.withStore(
                () -> personas.complain(persona, name).orElseThrow(Refusal.NO_SUCH_USER::exception),
                accused -> {
                  log.warn(
                      persona.name()
                          + " reports "
                          + accused.name()
                          + " for abuse. See: dso-tool account list");
                  request.reply();
                }));
  }

  /** Takes the connection's persona, if it has one, out of the lobby. */
  void release(LobbyClient client) {
    if (client.player != null) {
      Persona persona = client.player.persona();
      String key = client.key;
      note(() -> sessions.leave(persona, key));
      dismiss(client.player);
      client.player = null;
    }
  }

  private void evict(Persona persona, String reason) {
    roomRegistry
        .player(persona.name())
        .ifPresent(
            player -> {
              player.session().drop(reason);
              dismiss(player);
            });
  }

  private void dismiss(LobbyPlayer player) {
    challenges.withdraw(player);
    roomRegistry.dismiss(player);
  }

  /** Only buddies' screens depend on it, and the heartbeat reports a store that fails. */
  private void note(BooleanSupplier change) {
    context.blocking().run(change::getAsBoolean, changed -> {}, failure -> {});
  }

  private String newKey() {
    byte[] key = new byte[KEY_BYTES];
    secrets.nextBytes(key);
    return HexFormat.of().formatHex(key);
  }
}
