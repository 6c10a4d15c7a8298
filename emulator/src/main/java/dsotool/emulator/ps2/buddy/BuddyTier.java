package dsotool.emulator.ps2.buddy;

import dsotool.emulator.host.Host;
import dsotool.emulator.ps2.line.Line;
import dsotool.emulator.ps2.line.Refusal;
import dsotool.emulator.ps2.line.Request;
import dsotool.emulator.ps2.line.Revocations;
import dsotool.emulator.ps2.line.Service;
import dsotool.emulator.ps2.saved.LobbySessions;
import dsotool.emulator.ps2.saved.Mailboxes;
import dsotool.emulator.ps2.saved.Personas;
import dsotool.emulator.ps2.saved.Rosters;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Knows a console by the key that the lobby gave it. A connection outlives the lobby's. */
public final class BuddyTier implements Service {
  private static final Duration SIGN_IN_PATIENCE = Duration.ofSeconds(15);

  private record Entry(Personas.KeyHolder holder, List<Rosters.Contact> blocked) {}

  private final Members members = new Members();
  private final Host host;
  private final LobbySessions lobbySessions;
  private final Mailboxes mailboxes;
  private final Personas personas;
  private final Rosters rosters;
  private final Revocations revocations;
  private final PostOffice post;
  private final RosterDesk lists;

  public BuddyTier(Host host) {
    this.host = host;
    lobbySessions = new LobbySessions(host.store());
    mailboxes = new Mailboxes(host.store(), host.calendar());
    personas = new Personas(host.store(), host.calendar());
    rosters = new Rosters(host.store());
    revocations = new Revocations(host);
    post = new PostOffice(host, members);
    lists = new RosterDesk(personas, rosters, members, post, new LobbyPresence(host, members));
  }

  @Override
  public String keepAliveVerb() {
    return "PING";
  }

  @Override
  public Duration signInPatience() {
    return SIGN_IN_PATIENCE;
  }

  @Override
  public Caller pickUp(Line line) {
    return new Conversation(line);
  }

  private void serve(Request request, Member member) {
    switch (request.verb()) {
      case "PSET" -> request.atChatPace(() -> setPresence(request, member));
      case "RGET" -> lists.list(request, member);
      case "USCH" -> request.atChatPace(() -> lists.search(request, member));
      case "RADD" -> lists.add(request, member);
      case "RDEL" -> lists.remove(request, member);
      case "PADD" -> lists.follow(request, member);
      case "PDEL" -> lists.unfollow(request, member);
      case "SEND" -> request.atChatPace(() -> post.send(request, member));
      default -> request.reply(Envelope.echo(request));
    }
  }

  private void setPresence(Request request, Member member) {
    boolean wasRacing = member.presence.isRacing();
    member.presence = member.presence.changedBy(request);
    request.reply(Envelope.echo(request));
    members.announce(member.persona);
    if (member.presence.isRacing() && !wasRacing) {
      post.raceBegan(member);
    } else if (wasRacing && !member.presence.isRacing()) {
      post.raceEnded(member);
    }
  }

  private Entry identify(String key, String name) {
    Personas.KeyHolder holder =
        personas
            .holderOf(key)
            .filter(found -> found.persona().name().equalsIgnoreCase(name))
            .orElseThrow(Refusal.BUDDY_NOT_SIGNED_IN::exception);
    lobbySessions.setMessengerLost(holder.persona(), false);
    mailboxes.forgetDelivered(holder.persona());
    return new Entry(holder, rosters.of(holder.persona(), Rosters.Kind.BLOCKED));
  }

  private final class Conversation implements Caller {
    private final Line line;
    private @Nullable Member member;

    Conversation(Line line) {
      this.line = line;
    }

    @Override
    public void handle(Request request) {
      request.ifRefusedSay(() -> Envelope.echo(request));
      switch (request.verb()) {
        case "AUTH" -> signIn(request);
        case "DISC" -> {
          signOut();
          line.close();
        }
        default ->
            serve(
                request,
                Optional.ofNullable(member).orElseThrow(Refusal.BUDDY_NOT_SIGNED_IN::exception));
      }
    }

    @Override
    public void hungUp() {
      revocations.forget(line);
      Member lost = member;
      if (lost != null && members.remove(lost)) {
        host.errands()
            .run(
                () -> lobbySessions.setMessengerLost(lost.persona, true),
                inLobby -> {},
                reportedByTheHeartbeat -> {});
      }
    }

    private void signIn(Request request) {
      String key = request.required("LKEY");
      String name = Envelope.user(request);
      request.withStore(
          () -> identify(key, name),
          entry -> {
            signOut();
            Member admitted = new Member(line, entry.holder.persona());
            entry.blocked.forEach(contact -> admitted.blocked.add(contact.persona()));
            member = admitted;
            members.add(admitted);
            line.markSignedIn();
            revocations.watch(line, entry.holder.login());
            request.reply(Envelope.echo(request));
          });
    }

    private void signOut() {
      if (member != null) {
        members.remove(member);
      }
    }
  }
}
