package dsotool.emulator.testing.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.PcClient;
import dsotool.bot.pc.model.ClientInventory;
import dsotool.bot.pc.model.ClientWorld;
import dsotool.bot.pc.model.KnownActor;
import dsotool.bot.pc.play.PlayerInput;
import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.group.GroupInvitationResponse;
import dsotool.protocol.pc.command.group.GroupInvite;
import dsotool.protocol.pc.command.group.GroupStatus;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.session.Logout;
import dsotool.protocol.pc.command.social.Notification;
import dsotool.protocol.pc.message.ChatLine;
import dsotool.protocol.pc.message.SessionId;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A strict client that a test drives step by step, on a simulated network or a real one. */
public final class TestPlayer {
  public static final SessionId ANY_SESSION = new SessionId(new UUID(0, 1));

  private static final int MAX_FRAMES = 1500;

  public final PcClient client;
  public final PlayerInput input;
  public final List<Addressed> heard = new CopyOnWriteArrayList<>();
  private final Network network;
  private final Loop loop;

  public TestPlayer(Network network, Loop loop, Launch launch) {
    this.network = network;
    this.loop = loop;
    client = new PcClient(loop, launch, launch.accountId());
    input = new PlayerInput(client);
    client.witness(heard::add);
    loop.execute(client::start);
  }

  public TestPlayer enterAs(String name, CharClass charClass) {
    until(() -> input.enterAs(name, charClass));
    return pass(0.6);
  }

  /** Gives the step frames until it is done. A violation fails the test. */
  public TestPlayer until(BooleanSupplier step) {
    for (int frame = 0; frame < MAX_FRAMES; frame++) {
      boolean done =
          get(
              () -> {
                client.keepUp();
                assertThat(client.failure()).isEmpty();
                return step.getAsBoolean();
              });
      if (done) {
        return this;
      }
      network.runUntil(() -> false, PlayerInput.FRAME);
    }
    throw new AssertionError("nothing came of it; " + get(client::disconnection));
  }

  public TestPlayer pass(double seconds) {
    network.runUntil(() -> false, Duration.ofMillis(Math.round(seconds * 1000)));
    return until(() -> true);
  }

  public <T> T get(Supplier<T> question) {
    return loop.call(question);
  }

  /** Sends a command, and leaves time for its answer. */
  public TestPlayer send(Command command) {
    loop.execute(() -> client.send(command));
    return pass(0.2);
  }

  /** Runs there, as the server demands on a mesh. */
  public TestPlayer runTo(Point place) {
    return until(() -> input.runTo(place, 0.1)).pass(0.5);
  }

  /** Says that it stands there. */
  public TestPlayer jumpTo(Point place) {
    return send(get(() -> world().moveTo(place, client.tick()))).pass(0.5);
  }

  /** Casts, and leaves time for the cast to land and end. */
  public TestPlayer cast(String skill, KnownActor target) {
    return cast(skill, target.id(), target.position());
  }

  public TestPlayer cast(String skill, int target, Point at) {
    input.cast(client.launch().data().skills().find(skill).orElseThrow(), target, at);
    return pass(0.9);
  }

  public TestPlayer logOut() {
    send(new Logout(false, true));
    until(() -> client.screen().isPresent());
    loop.execute(client::quit);
    return until(client::isOffline);
  }

  /** Waits until it stands on this map. */
  public TestPlayer arriveOn(String map) {
    return until(() -> client.world().filter(world -> world.map().equals(map)).isPresent())
        .pass(0.6);
  }

  public ClientWorld world() {
    return input.world();
  }

  public KnownActor self() {
    return world().self();
  }

  public ClientInventory bag() {
    return world().bag();
  }

  public ItemRecord item(String template) {
    return bag().owned().stream()
        .filter(item -> item.template().equals(template))
        .findFirst()
        .orElseThrow();
  }

  /** The living of one kind that it knows, the nearest first. */
  public List<KnownActor> sees(KnownActor.Kind kind) {
    return world().actors().all().stream()
        .filter(figure -> figure.kind() == kind && !figure.isDead())
        .sorted(
            Comparator.comparingDouble(figure -> figure.position().distanceTo(self().position())))
        .toList();
  }

  public <C> List<C> heard(Class<C> type) {
    return heard.stream().map(Addressed::command).filter(type::isInstance).map(type::cast).toList();
  }

  public <C> List<C> heard(Class<C> type, KnownActor about) {
    return heard.stream()
        .filter(each -> each.actor() == about.id())
        .map(Addressed::command)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** The names of the commands heard, Moves aside. */
  public List<String> commandNames() {
    return heard.stream()
        .map(each -> each.command().getClass().getSimpleName())
        .filter(name -> !name.equals("Move"))
        .toList();
  }

  public <C> C last(Class<C> type) {
    List<C> all = heard(type);
    assertThat(all).as(type.getSimpleName()).isNotEmpty();
    return all.get(all.size() - 1);
  }

  public GroupStatus group() {
    return world().company().group().orElseThrow();
  }

  /** Brings another into its group. */
  public TestPlayer invite(TestPlayer other) {
    send(new GroupInvite("", other.self().name(), 0)).pass(0.5);
    Notification.Note note = other.world().company().takeInvitation().orElseThrow();
    other.send(new GroupInvitationResponse(0, note.sender(), note.subject(), "")).pass(0.5);
    return this;
  }

  public TestPlayer say(String channel, String text) {
    client.chat().orElseThrow().type(new ChatLine.Say(channel, "en", ChatLine.PLAYER, text));
    return pass(0.3);
  }

  /** The lines that the chat tier has sent. */
  public List<String> chat() {
    return client.chat().orElseThrow().lines().stream().map(ChatLine::toText).toList();
  }
}
