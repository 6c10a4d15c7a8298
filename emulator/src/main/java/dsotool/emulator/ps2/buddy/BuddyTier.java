package dsotool.emulator.ps2.buddy;

import dsotool.emulator.host.RevocationWatch;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.saved.LobbySessions;
import dsotool.emulator.ps2.saved.Mailboxes;
import dsotool.emulator.ps2.saved.Personas;
import dsotool.emulator.ps2.saved.Ps2AccountTable;
import dsotool.emulator.ps2.saved.Rosters;
import dsotool.emulator.ps2.session.ConsoleSession;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.emulator.ps2.session.TcpService;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Knows a console by the key that the lobby gave it. A connection outlives the lobby's. */
public final class BuddyTier implements TcpService {
  private static final Duration SIGN_IN_PATIENCE = Duration.ofSeconds(15);

  private record Entry(Personas.KeyHolder holder, List<Rosters.Contact> blocked) {}

  private final Members members = new Members();
  private final TierContext context;
  private final LobbySessions lobbySessions;
  private final Mailboxes mailboxes;
  private final Personas personas;
  private final Rosters rosters;
  private final RevocationWatch<ConsoleSession> revocations;
  private final MessageDelivery post;
  private final RosterHandler lists;

  public BuddyTier(TierContext context) {
    this.context = context;
    lobbySessions = new LobbySessions(context.store());
    mailboxes = new Mailboxes(context.store(), context.calendar());
    personas = new Personas(context.store(), context.calendar());
    rosters = new Rosters(context.store());
    revocations =
        new RevocationWatch<>(
            context, new Ps2AccountTable(context.store())::revokedAmong, ConsoleSession::drop);
    post = new MessageDelivery(context, members);
    lists =
        new RosterHandler(personas, rosters, members, post, new LobbyPresence(context, members));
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
  public Handler accept(ConsoleSession session) {
    return new BuddyConnection(session);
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
      default -> request.reply(BuddyRequests.echo(request));
    }
  }

  private void setPresence(Request request, Member member) {
    boolean wasRacing = member.presence.isRacing();
    member.presence = member.presence.changedBy(request);
    request.reply(BuddyRequests.echo(request));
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

  private final class BuddyConnection implements Handler {
    private final ConsoleSession session;
    private @Nullable Member member;

    BuddyConnection(ConsoleSession session) {
      this.session = session;
    }

    @Override
    public void handle(Request request) {
      request.ifRefusedSay(() -> BuddyRequests.echo(request));
      switch (request.verb()) {
        case "AUTH" -> signIn(request);
        case "DISC" -> {
          signOut();
          session.close();
        }
        default ->
            serve(
                request,
                Optional.ofNullable(member).orElseThrow(Refusal.BUDDY_NOT_SIGNED_IN::exception));
      }
    }

    @Override
    public void closed() {
      revocations.forget(session);
      Member lost = member;
      if (lost != null && members.remove(lost)) {
        context
            .blocking()
            .run(
                () -> lobbySessions.setMessengerLost(lost.persona, true),
                inLobby -> {},
                reportedByTheHeartbeat -> {});
      }
    }

    private void signIn(Request request) {
      String key = request.required("LKEY");
      String name = BuddyRequests.user(request);
      request.withStore(
          () -> identify(key, name),
          entry -> {
            signOut();
            Member admitted = new Member(session, entry.holder.persona());
            entry.blocked.forEach(contact -> admitted.blocked.add(contact.persona()));
            member = admitted;
            members.add(admitted);
            session.markSignedIn();
            revocations.watch(session, entry.holder.login());
            request.reply(BuddyRequests.echo(request));
          });
    }

    private void signOut() {
      if (member != null) {
        members.remove(member);
      }
    }
  }
}
