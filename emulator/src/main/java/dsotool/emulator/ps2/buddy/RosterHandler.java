package dsotool.emulator.ps2.buddy;

import dsotool.emulator.ps2.saved.Persona;
import dsotool.emulator.ps2.saved.Personas;
import dsotool.emulator.ps2.saved.Rosters;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.TagWriter;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Answers the requests that read and change a member's lists. */
record RosterHandler(
    Personas personas,
    Rosters rosters,
    Members members,
    MessageDelivery post,
    LobbyPresence lobby) {
  private static final int USUAL_MATCHES = 20;
  private static final int MAX_MATCHES = 100;
  private static final int MAX_GROUP = 31;
  private static final int MAX_FOLLOWED = 100;

  /** A deleted persona leaves the store's lists at once, but a member's only when it hangs up. */
  private static final int MAX_REMEMBERED = 200;

  void list(Request request, Member member) {
    Rosters.Kind kind = kindOf(request);
    request.withStore(
        () -> rosters.of(member.persona, kind),
        contacts ->
            lobby.lookUp(
                request,
                contacts.stream().map(Rosters.Contact::persona).toList(),
                () -> showList(request, member, kind, contacts)));
  }

  /** Answers {@code USCH}: the personas whose names start with {@code USER}. */
  void search(Request request, Member member) {
    String prefix = request.text("USER", MAX_GROUP);
    int asked = request.fields().number("MAXR");
    int most = asked > 0 ? Math.min(asked, MAX_MATCHES) : USUAL_MATCHES;
    request.withStore(
        () -> personas.startingWith(prefix, prefix.isEmpty() ? 0 : most),
        found -> {
          request.reply(BuddyRequests.echo(request).number("SIZE", found.size()));
          found.forEach(
              persona ->
                  member.session.send(
                      BuddyRequests.echo(request)
                          .text("USER", persona.name())
                          .text("GROUP", "")
                          .frame("ROST")));
        });
  }

  void add(Request request, Member member) {
    Rosters.Kind kind = kindOf(request);
    String name = BuddyRequests.user(request);
    Refusal.BUDDY_FULL.unless(listOf(member, kind).size() < MAX_REMEMBERED);
    request.withStore(
        () -> {
          Persona other = named(name);
          boolean isNew = !rosters.lists(member.persona, kind, other);
          Refusal.BUDDY_FULL.unless(
              rosters.add(
                  member.persona,
                  kind,
                  new Rosters.Contact(other, request.text("GROUP", MAX_GROUP))));
          if (isNew) {
            post.recordListing(member.persona, kind, other);
          }
          return other;
        },
        other ->
            lobby.lookUp(
                request,
                List.of(other),
                () -> {
                  request.reply(BuddyRequests.echo(request).text("FUSR", other.name()));
                  note(member, kind, other, /* listed= */ true);
                  post.deliverNoticeSoon(other);
                }));
  }

  void remove(Request request, Member member) {
    Rosters.Kind kind = kindOf(request);
    String name = BuddyRequests.user(request);
    request.withStore(
        () -> {
          // A persona that has been deleted is off every list already.
          Optional<Persona> other = personas.named(name);
          other.ifPresent(found -> rosters.remove(member.persona, kind, found));
          return other;
        },
        other -> {
          request.reply(BuddyRequests.echo(request));
          other.ifPresent(found -> note(member, kind, found, /* listed= */ false));
        });
  }

  void follow(Request request, Member member) {
    String name = BuddyRequests.user(request);
    Refusal.BUDDY_FULL.unless(member.followed.size() < MAX_FOLLOWED);
    request.withStore(
        () -> named(name),
        other ->
            lobby.lookUp(
                request,
                List.of(other),
                () -> {
                  request.reply(BuddyRequests.echo(request));
                  member.followed.add(other);
                  members.rewatch(member, other);
                }));
  }

  void unfollow(Request request, Member member) {
    String name = BuddyRequests.user(request);
    request.reply(BuddyRequests.echo(request));
    member.followed.stream()
        .filter(other -> other.name().equalsIgnoreCase(name))
        .findFirst()
        .ifPresent(
            other -> {
              member.followed.remove(other);
              members.rewatch(member, other);
            });
  }

  private void showList(
      Request request, Member member, Rosters.Kind kind, List<Rosters.Contact> contacts) {
    request.reply(BuddyRequests.echo(request).number("SIZE", contacts.size()));
    for (Rosters.Contact contact : contacts) {
      member.session.send(
          new TagWriter()
              .number("ID", kind == Rosters.Kind.BUDDIES ? 1 : 2)
              .text("USER", contact.persona().name())
              .text("GROUP", contact.group())
              .frame("ROST"));
    }
    if (kind == Rosters.Kind.BUDDIES) {
      // Only now: the console drops the presence of anyone who is not on its roster.
      contacts.forEach(contact -> note(member, kind, contact.persona(), /* listed= */ true));
    } else {
      post.rosterLoaded(member);
    }
  }

  /** Brings presence into line with a list's entry. */
  private void note(Member member, Rosters.Kind kind, Persona other, boolean listed) {
    Set<Persona> list = listOf(member, kind);
    if (listed) {
      list.add(other);
    } else {
      list.remove(other);
    }
    if (kind == Rosters.Kind.BUDDIES) {
      members.rewatch(member, other);
    } else {
      members.find(other).ifPresent(watcher -> members.rewatch(watcher, member.persona));
    }
  }

  private Persona named(String name) {
    return personas.named(name).orElseThrow(Refusal.BUDDY_UNKNOWN::exception);
  }

  private static Set<Persona> listOf(Member member, Rosters.Kind kind) {
    return kind == Rosters.Kind.BUDDIES ? member.buddies : member.blocked;
  }

  private static Rosters.Kind kindOf(Request request) {
    return request.fields().text("LIST").equalsIgnoreCase("I")
        ? Rosters.Kind.BLOCKED
        : Rosters.Kind.BUDDIES;
  }
}
