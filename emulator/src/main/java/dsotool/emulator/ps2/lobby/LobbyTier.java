package dsotool.emulator.ps2.lobby;

import dsotool.emulator.host.RevocationWatch;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.directory.DirectoryTier;
import dsotool.emulator.ps2.race.Challenges;
import dsotool.emulator.ps2.race.Rankings;
import dsotool.emulator.ps2.room.RoomRegistry;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.emulator.ps2.saved.Ps2AccountTable;
import dsotool.emulator.ps2.session.ConsoleSession;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.emulator.ps2.session.TcpService;
import dsotool.emulator.store.SignIn;
import dsotool.protocol.Address;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;

/** The lobby: it hands each request to whoever answers it, once the sender has the right to ask. */
public final class LobbyTier implements TcpService {
  /** A console is connected all the while that its player fills in the sign-up form. */
  private static final Duration SIGN_IN_PATIENCE = Duration.ofMinutes(20);

  private final boolean registrationOpen;
  private final DirectoryTier directory;
  private final NewsHandler news;
  private final AccountHandler accounts;
  private final PersonaHandler personas;
  private final RoomHandler rooms;
  private final ChatHandler chat;
  private final Rankings rankings;
  private final RevocationWatch<ConsoleSession> revocations;

  public LobbyTier(
      TierContext context,
      List<String> newsLines,
      Passwords passwords,
      boolean registrationOpen,
      Executor passwordWorker) {
    RoomRegistry roomRegistry = new RoomRegistry(context.scheduler());
    Challenges challenges = new Challenges(context);
    LoginThrottle throttle = new LoginThrottle(context.scheduler());
    this.registrationOpen = registrationOpen;
    directory = new DirectoryTier(context);
    news = new NewsHandler(context, newsLines);
    revocations =
        new RevocationWatch<>(
            context, new Ps2AccountTable(context.store())::revokedAmong, ConsoleSession::drop);
    accounts = new AccountHandler(context, passwords, passwordWorker, throttle);
    personas = new PersonaHandler(context, roomRegistry, challenges);
    rooms = new RoomHandler(roomRegistry, challenges, throttle);
    chat = new ChatHandler(roomRegistry, challenges, context.chatLog());
    rankings = new Rankings(context, roomRegistry);
    new LobbyConsole(context.loop(), roomRegistry).addTo(context.console());
  }

  @Override
  public Duration signInPatience() {
    return SIGN_IN_PATIENCE;
  }

  @Override
  public Handler accept(ConsoleSession session) {
    LobbyClient client = new LobbyClient(session);
    return new Handler() {
      @Override
      public void handle(Request request) {
        forAnyone(request, client);
      }

      @Override
      public void closed() {
        revocations.forget(session);
        personas.release(client);
      }
    };
  }

  private void forAnyone(Request request, LobbyClient client) {
    switch (request.verb()) {
      case "@dir" -> directory.direct(client.session, request);
      case "addr" -> {
        client.session.setOwnIp(Address.parseIp(request.fields().text("ADDR")).orElse(Address.ANY));
        request.reply();
      }
      case "skey" -> accounts.issueKey(request, client);
      case "acct" -> {
        Refusal.REGISTRATION_CLOSED.unless(registrationOpen);
        accounts.register(request, client);
      }
      case "auth" -> accounts.signIn(request, client, login -> admit(client, login));
      case "edit", "pass" -> accounts.edit(request, client, renewed -> renew(client, renewed));
      case "sele" -> rooms.subscribe(request, client);
      case "@tic" -> request.reply();
      case "lost" -> throw Refusal.NO_MAIL_SERVICE.exception();
      case "news" -> news.answer(request, client.session);
      default -> forAccounts(request, client, client.signedIn());
    }
  }

  private void forAccounts(Request request, LobbyClient client, SignIn login) {
    switch (request.verb()) {
      case "cper" -> personas.create(request, client, login);
      case "dper" -> personas.delete(request, client, login);
      case "pers" -> personas.choose(request, client, login);
      case "move" -> rooms.move(request, client.playing());
      case "room" -> rooms.create(request, client.playing());
      case "peek" -> rooms.preview(request, client.playing());
      case "mesg" -> chat.message(request, client.playing());
      case "auxi" -> chat.publishRaceSettings(request, client.playing());
      case "chal" -> chat.challenge(request, client.playing());
      case "onln" -> chat.locate(request);
      case "rept" -> personas.complain(request, client.playing());
      case "rank" -> rankings.report(request, client.playing());
      case "snap" -> rankings.snapshot(request, client.playing());
      case "user" -> rankings.profile(request);
      // Silence would block every later request.
      default -> request.reply();
    }
  }

  private void admit(LobbyClient client, SignIn login) {
    personas.release(client);
    client.session.markSignedIn();
    renew(client, login);
  }

  private void renew(LobbyClient client, SignIn login) {
    client.login = login;
    revocations.watch(client.session, login);
  }
}
