package dsotool.emulator.ps2.buddy;

import dsotool.emulator.host.Game;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.saved.Mailboxes;
import dsotool.emulator.ps2.saved.Persona;
import dsotool.emulator.ps2.saved.Personas;
import dsotool.emulator.ps2.saved.Rosters;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagFields;
import dsotool.protocol.ps2.TagWriter;
import java.time.Duration;
import java.util.List;

/** Carries messages. Each goes through the store, so all arrive in order and none is lost. */
final class MessageDelivery {
  private static final int MAX_BODY = 63;
  private static final Duration SHORTEST_HOLD = Duration.ofMinutes(1);

  /** What the console asks for. */
  private static final Duration LONGEST_HOLD = Duration.ofDays(3);

  /** How long a console that is back from a race is given to load its lists again. */
  private static final Duration ROSTER_PATIENCE = Duration.ofSeconds(1);

  /** Blocking someone adds them to both lists, and must not tell them that they are a buddy. */
  private static final Duration NOTICE_DELAY = Duration.ofSeconds(1);

  private final TierContext context;
  private final Members members;
  private final Personas personas;
  private final Rosters rosters;
  private final Mailboxes mailboxes;

  MessageDelivery(TierContext context, Members members) {
    this.context = context;
    this.members = members;
    personas = new Personas(context.store(), context.calendar());
    rosters = new Rosters(context.store());
    mailboxes = new Mailboxes(context.store(), context.calendar());
  }

  void send(Request request, Member sender) {
    String name = BuddyRequests.user(request);
    String body = request.text("BODY", MAX_BODY);
    Duration hold = holdOf(request.fields());
    request.withStore(
        () -> {
          // One code for both, so that a sender cannot tell that it is blocked.
          Persona recipient =
              personas
                  .named(name)
                  .filter(found -> !rosters.blocks(found, sender.persona))
                  .orElseThrow(Refusal.BUDDY_UNKNOWN::exception);
          Refusal.BUDDY_FULL.unless(mailboxes.post(sender.persona, recipient, body, hold));
          return recipient;
        },
        recipient -> {
          request.reply(BuddyRequests.echo(request));
          context.chatLog().add(Game.PS2, "to " + recipient.name(), sender.persona.name(), body);
          members.find(recipient).ifPresent(this::deliver);
        });
  }

  /** Posts or withdraws the notice of being added to a list. Call it on the store's worker. */
  void recordListing(Persona owner, Rosters.Kind kind, Persona other) {
    if (kind == Rosters.Kind.BLOCKED) {
      mailboxes.withdrawNotice(owner, other);
    } else if (!owner.equals(other)
        && !rosters.blocks(other, owner)
        && !rosters.blocks(owner, other)) {
      mailboxes.notify(owner, other, owner.name() + " has added you as a buddy.");
    }
  }

  void deliverNoticeSoon(Persona recipient) {
    context.scheduler().after(NOTICE_DELAY, () -> members.find(recipient).ifPresent(this::deliver));
  }

  /** The console empties its inbox and its lists for a race. */
  void raceBegan(Member member) {
    member.rosterLoaded = false;
    member.lastLetter = 0;
    context.blocking().run(() -> mailboxes.holdAgain(member.persona), count -> {}, this::report);
  }

  void raceEnded(Member member) {
    context.scheduler().after(ROSTER_PATIENCE, () -> rosterLoaded(member));
  }

  void rosterLoaded(Member member) {
    member.rosterLoaded = true;
    deliver(member);
  }

  /** Hands over what is held, if the console can take it now. */
  void deliver(Member member) {
    if (member.takesLetters()) {
      context
          .blocking()
          .run(
              () -> mailboxes.heldFor(member.persona),
              letters -> handOver(member, letters),
              this::report);
    }
  }

  private void handOver(Member member, List<Mailboxes.Letter> letters) {
    if (letters.isEmpty() || !member.takesLetters()) {
      return;
    }
    for (Mailboxes.Letter letter : letters) {
      // Two deliveries may have read the same letter.
      if (letter.id() > member.lastLetter) {
        member.lastLetter = letter.id();
        if (member.blocked.stream().noneMatch(each -> each.name().equals(letter.sender()))) {
          member.session.send(push(letter));
        }
      }
    }
    long last = member.lastLetter;
    context
        .blocking()
        .run(() -> mailboxes.markDelivered(member.persona, last), count -> {}, this::report);
  }

  private void report(RuntimeException cause) {
    context.log().fault("messages stay held", cause);
  }

  private static Frame push(Mailboxes.Letter letter) {
    return new TagWriter()
        .text("USER", letter.sender())
        .text("TYPE", "C")
        .text("BODY", letter.body())
        .number("TIME", letter.sent())
        .frame("RECV");
  }

  private static Duration holdOf(TagFields fields) {
    long asked = fields.has("SECS") ? fields.number("SECS") : LONGEST_HOLD.toSeconds();
    return Duration.ofSeconds(
        Math.max(SHORTEST_HOLD.toSeconds(), Math.min(asked, LONGEST_HOLD.toSeconds())));
  }
}
