package dsotool.bot.ps2.console;

import static java.util.Objects.requireNonNull;

import dsotool.bot.Violation;
import dsotool.net.Loop;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagWriter;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One console. Use it on its loop; a future fails with a {@link Violation} if the game would. */
public final class Console {
  private static final Frame SUBSCRIPTION =
      new Frame("sele", "", "ROOMS=1 USERS=1 RANKS=1 MESGS=1\0");

  /** Part of the problem that is reported when a name belongs to somebody else. */
  public static final String OTHER_PASSWORD = "the account has another password";

  private static final int OWN_RECORD_CHANNEL = 4;

  private final ConsoleIdentity identity;
  private final Address directory;
  private final LobbyConnection.Plug plug;
  private final Messenger messenger;
  private Screen screen = new Screen();
  private @Nullable LobbyConnection lobby;
  private SignIn.@Nullable Ticket ticket;
  private Address buddyAddress = Address.NONE;
  private @Nullable String trouble;

  public Console(Loop loop, Address directory, ConsoleIdentity identity) {
    this.identity = identity;
    this.directory = directory;
    plug =
        new LobbyConnection.Plug(
            loop, identity.ip(), problem -> trouble = identity.name() + ": " + problem);
    messenger = new Messenger(plug);
  }

  public ConsoleIdentity identity() {
    return identity;
  }

  public String name() {
    return identity.name();
  }

  public Screen screen() {
    return screen;
  }

  public Messenger messenger() {
    return messenger;
  }

  /** What has ended one of its connections, if anything has. */
  public Optional<String> trouble() {
    return Optional.ofNullable(trouble);
  }

  /** Whether its last sign-in made the account. */
  public boolean isNewcomer() {
    return ticket != null && ticket.registered();
  }

  /** Goes from the directory to the lobby's first screen. */
  public CompletableFuture<?> signIn() {
    screen = new Screen();
    return LobbyConnection.dial(plug, directory, "~png", push -> {})
        .thenCompose(SignIn::findLobby)
        .thenCompose(found -> LobbyConnection.dial(plug, found, "~png", screen::push))
        .thenCompose(
            wire -> {
              lobby = wire;
              return SignIn.enter(identity, wire);
            })
        .thenCompose(this::subscribe);
  }

  public CompletableFuture<?> joinMessenger() {
    Violation.unless(
        buddyAddress.port() != 0, () -> "the lobby names no buddy tier. Is it running?");
    return messenger.signIn(buddyAddress, name(), requireNonNull(ticket).key());
  }

  /** Any request of the lobby. The future holds a refusal too. */
  public CompletableFuture<ReceivedFrame> ask(Frame request) {
    return requireNonNull(lobby, "not signed in").ask(request);
  }

  /** An empty name leaves the room. The future holds a refusal too. */
  public CompletableFuture<ReceivedFrame> move(String room, String password) {
    return ask(new TagWriter().text("NAME", room).text("PASS", password).frame("move"))
        .thenApply(
            reply -> {
              screen.moved(reply);
              return reply;
            });
  }

  /** The future holds a refusal too. */
  public CompletableFuture<ReceivedFrame> createRoom(String room, String password, int limit) {
    return ask(new TagWriter()
            .text("NAME", room)
            .text("PASS", password)
            .text("DESC", "None")
            .number("MAX", limit)
            .frame("room"))
        .thenApply(
            reply -> {
              screen.left(reply);
              return reply;
            });
  }

  public CompletableFuture<?> say(String text) {
    return demand(new TagWriter().text("TEXT", text).frame("mesg"));
  }

  /** An offer's race settings, or one of {@code ACPT}, {@code DECL} and {@code BLOC}. */
  public CompletableFuture<?> negotiate(String opponent, String text) {
    return demand(
        new TagWriter()
            .text("PRIV", opponent)
            .text("TEXT", text)
            .flags("ATTR", Flags.CHALLENGE)
            .frame("mesg"));
  }

  public CompletableFuture<?> commit(String opponent, boolean asHost) {
    return demand(
        new TagWriter().text("PERS", opponent).number("HOST", asHost ? 1 : 0).frame("chal"));
  }

  /** Fills {@link Screen#board} with one driver's row. */
  public CompletableFuture<?> lookUp(String driver) {
    TagWriter fields =
        new TagWriter()
            .number("INDEX", 0)
            .number("CHAN", OWN_RECORD_CHANNEL)
            .text("FIND", driver)
            .number("RANGE", 1);
    return ask(fields.frame("snap")).thenAccept(screen::expectBoard);
  }

  /** As the game does when a race starts: the buddy connection stays. */
  public void leaveLobby() {
    if (lobby != null) {
      lobby.hangUp();
    }
  }

  public void switchOff() {
    leaveLobby();
    messenger.hangUp();
  }

  private CompletableFuture<Void> subscribe(SignIn.Ticket issued) {
    ticket = issued;
    return CompletableFuture.allOf(
        ask(SUBSCRIPTION).thenAccept(reply -> reply.expect("MORE", "SLOTS")),
        demand(new TagWriter().number("RANKS", 50).frame("sele")),
        ask(new TagWriter().number("NAME", 0).frame("news")).thenAccept(this::noteBuddyTier));
  }

  private void noteBuddyTier(ReceivedFrame news) {
    Violation.unless(
        news.code().equals("new0"), () -> "the game discards news without the code new0");
    buddyAddress = new Address(news.address("BUDDY_URL"), news.number("BUDDY_PORT"));
  }

  private CompletableFuture<?> demand(Frame request) {
    return ask(request).thenApply(ReceivedFrame::expect);
  }
}
