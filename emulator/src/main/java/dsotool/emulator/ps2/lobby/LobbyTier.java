package dsotool.emulator.ps2.lobby;

import dsotool.emulator.host.Host;
import dsotool.emulator.ps2.directory.DirectoryTier;
import dsotool.emulator.ps2.line.Line;
import dsotool.emulator.ps2.line.Refusal;
import dsotool.emulator.ps2.line.Request;
import dsotool.emulator.ps2.line.Revocations;
import dsotool.emulator.ps2.line.Service;
import dsotool.emulator.ps2.race.Challenges;
import dsotool.emulator.ps2.race.Rankings;
import dsotool.emulator.ps2.room.Hall;
import dsotool.emulator.ps2.saved.Login;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.protocol.Address;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;

/** The lobby: it hands each request to whoever answers it, once the sender has the right to ask. */
public final class LobbyTier implements Service {
  /** A console is connected all the while that its player fills in the sign-up form. */
  private static final Duration SIGN_IN_PATIENCE = Duration.ofMinutes(20);

  private final DirectoryTier directory;
  private final NewsDesk news;
  private final AccountDesk accounts;
  private final PersonaDesk personas;
  private final RoomDesk rooms;
  private final ChatDesk chat;
  private final Rankings rankings;
  private final Revocations revocations;

  public LobbyTier(
      Host host, List<String> newsLines, Passwords passwords, Executor passwordWorker) {
    Hall hall = new Hall(host.agenda());
    Challenges challenges = new Challenges(host);
    Guesses guesses = new Guesses(host.agenda());
    directory = new DirectoryTier(host);
    news = new NewsDesk(host, newsLines);
    revocations = new Revocations(host);
    accounts = new AccountDesk(host, passwords, passwordWorker, guesses);
    personas = new PersonaDesk(host, hall, challenges);
    rooms = new RoomDesk(hall, challenges, guesses);
    chat = new ChatDesk(hall, challenges);
    rankings = new Rankings(host, hall);
  }

  @Override
  public Duration signInPatience() {
    return SIGN_IN_PATIENCE;
  }

  @Override
  public Caller pickUp(Line line) {
    Visitor visitor = new Visitor(line);
    return new Caller() {
      @Override
      public void handle(Request request) {
        forAnyone(request, visitor);
      }

      @Override
      public void hungUp() {
        revocations.forget(line);
        personas.release(visitor);
      }
    };
  }

  private void forAnyone(Request request, Visitor visitor) {
    switch (request.verb()) {
      case "@dir" -> directory.direct(visitor.line, request);
      case "addr" -> {
        visitor.ownIp = Address.parseIp(request.fields().text("ADDR")).orElse(Address.ANY);
        request.reply();
      }
      case "skey" -> accounts.issueKey(request, visitor);
      case "acct" -> accounts.register(request, visitor);
      case "auth" -> accounts.signIn(request, visitor, login -> admit(visitor, login));
      case "edit", "pass" -> accounts.edit(request, visitor);
      case "sele" -> rooms.subscribe(request, visitor);
      case "@tic" -> request.reply();
      case "lost" -> throw Refusal.NO_MAIL_SERVICE.exception();
      case "news" -> news.answer(request);
      default -> forAccounts(request, visitor, visitor.signedIn());
    }
  }

  private void forAccounts(Request request, Visitor visitor, Login login) {
    switch (request.verb()) {
      case "cper" -> personas.create(request, visitor, login);
      case "dper" -> personas.delete(request, visitor, login);
      case "pers" -> personas.choose(request, visitor, login);
      case "move" -> rooms.move(request, visitor.playing());
      case "room" -> rooms.create(request, visitor.playing());
      case "peek" -> rooms.preview(request, visitor.playing());
      case "mesg" -> chat.message(request, visitor.playing());
      case "auxi" -> chat.publishRaceSettings(request, visitor.playing());
      case "chal" -> chat.challenge(request, visitor.playing());
      case "onln" -> chat.locate(request);
      case "rept" -> personas.complain(request, visitor.playing());
      case "rank" -> rankings.report(request, visitor.playing());
      case "snap" -> rankings.snapshot(request, visitor.playing());
      case "user" -> rankings.profile(request);
      // Silence would block every later request.
      default -> request.reply();
    }
  }

  private void admit(Visitor visitor, Login login) {
    personas.release(visitor);
    visitor.login = login;
    visitor.line.markSignedIn();
    revocations.watch(visitor.line, login);
  }
}
