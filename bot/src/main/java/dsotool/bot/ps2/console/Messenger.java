package dsotool.bot.ps2.console;

import static java.util.Objects.requireNonNull;

import dsotool.bot.Violation;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A console's side of the buddy tier. */
public final class Messenger {
  private static final int BUDDY_LIST = 1;
  private static final int BLOCK_LIST = 2;
  private static final int MAX_NAME = 31;
  private static final int MAX_BODY = 63;

  public record Letter(String sender, String body) {}

  private final LobbyConnection.Plug plug;

  /** Each buddy's {@code SHOW}. */
  private final Map<String, String> roster = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private final List<Letter> letters = new ArrayList<>();
  private @Nullable LobbyConnection wire;
  private int nextId = 101;

  Messenger(LobbyConnection.Plug plug) {
    this.plug = plug;
  }

  /** Empty for someone who is not on the roster. */
  public Optional<String> presenceOf(String buddy) {
    return Optional.ofNullable(roster.get(buddy));
  }

  public List<Letter> letters() {
    return List.copyOf(letters);
  }

  /** As the game does, it empties its inbox for a race, and loads its lists again afterwards. */
  public CompletableFuture<?> show(String state) {
    String status = new TagWriter().text("en", "is playing").record();
    CompletableFuture<?> shown =
        demand(
            new TagWriter()
                .text("SHOW", state)
                .text("STAT", status)
                .text("PROD", "is online")
                .frame("PSET"));
    return state.equals("PASS")
        ? shown.thenRun(letters::clear)
        : CompletableFuture.allOf(shown, load("B", BUDDY_LIST), load("I", BLOCK_LIST));
  }

  public CompletableFuture<?> befriend(String name) {
    int id = nextId++;
    return demand(list("B", id).text("USER", name).text("GROUP", "").frame("RADD"))
        .thenAccept(
            reply ->
                roster.putIfAbsent(
                    echoed(reply, id).expect("FUSR").text("FUSR", MAX_NAME), "DISC"));
  }

  public CompletableFuture<?> send(String name, String body) {
    return demand(
        new TagWriter()
            .text("TYPE", "C")
            .text("USER", name)
            .text("BODY", body)
            .number("SECS", 259_200)
            .frame("SEND"));
  }

  CompletableFuture<?> signIn(Address server, String persona, String key) {
    Frame hello =
        new TagWriter()
            .text("PROD", "NASCAR")
            .text("VERS", "XXX")
            .text("PRES", "NASCAR2004")
            .text("USER", persona + "/cso/nascar-ps2-2004")
            .text("LKEY", key)
            .frame("AUTH");
    return LobbyConnection.dial(plug, server, "PING", this::push)
        .thenCompose(
            dialled -> {
              wire = dialled;
              return demand(hello);
            })
        .thenCompose(unused -> show("CHAT"));
  }

  void hangUp() {
    if (wire != null) {
      wire.hangUp();
    }
  }

  private CompletableFuture<?> load(String letter, int id) {
    return demand(list(letter, id).frame("RGET"))
        .thenAccept(reply -> echoed(reply, id).expect("SIZE"));
  }

  private void push(ReceivedFrame push) {
    String user = push.text("USER", MAX_NAME).split("[@/]", 2)[0];
    switch (push.verb()) {
      case "ROST" -> {
        if (push.number("ID") == BUDDY_LIST && !user.contains(".")) {
          roster.putIfAbsent(user, "DISC");
        }
      }
      // The game drops the presence of anyone who is not on the roster yet.
      case "PGET" -> roster.replace(user, push.expect("SHOW").text("SHOW", MAX_NAME));
      case "RECV" ->
          letters.add(new Letter(user, push.expect("TYPE", "BODY", "TIME").text("BODY", MAX_BODY)));
      default -> {}
    }
  }

  private CompletableFuture<ReceivedFrame> demand(Frame request) {
    return requireNonNull(wire, "not signed in").ask(request).thenApply(ReceivedFrame::expect);
  }

  private static TagWriter list(String letter, int id) {
    return new TagWriter()
        .text("LRSC", "cso")
        .text("LIST", letter)
        .text("PRES", "Y")
        .number("ID", id);
  }

  private static ReceivedFrame echoed(ReceivedFrame reply, int id) {
    Violation.unless(reply.number("ID") == id, () -> reply.verb() + " does not echo its ID");
    return reply;
  }
}
