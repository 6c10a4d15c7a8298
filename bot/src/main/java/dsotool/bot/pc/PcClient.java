package dsotool.bot.pc;

import static java.util.Objects.requireNonNull;

import dsotool.bot.Violation;
import dsotool.bot.pc.model.ArrivalCheck;
import dsotool.bot.pc.model.ClientWorld;
import dsotool.db.map.GameMap;
import dsotool.net.Dialler;
import dsotool.net.Hosts;
import dsotool.net.Loop;
import dsotool.protocol.Address;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.account.EventUpdate;
import dsotool.protocol.pc.command.actor.ActorRequest;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.NpcRequest;
import dsotool.protocol.pc.command.player.QuickSlots;
import dsotool.protocol.pc.command.player.QuickSlotsInfo;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.protocol.pc.command.pvp.PvpMatchDescription;
import dsotool.protocol.pc.command.pvp.SetBattlegroundId;
import dsotool.protocol.pc.command.scene.PropRequest;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.value.Ticks;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the retail client does by itself: it greets each tier, loads what it is told to, follows
 * handoffs and keeps the clock. What a player would do is left to a script. Use it on its loop.
 */
public final class PcClient {
  private static final Duration CLOCK_INTERVAL = Duration.ofSeconds(2);

  /** The retail client sends such a bar while it loads a map. */
  private static final QuickSlots STALE_BAR =
      new QuickSlots(Collections.nCopies(QuickSlotsInfo.SLOTS, Slot.EMPTY), 0);

  private final Launch launch;
  private final Scheduler scheduler;
  private final Dialler dialler;
  private final TierConnection.User listener = new Listener();
  private final List<Consumer<Addressed>> witnesses = new ArrayList<>();

  private @Nullable TierConnection link;
  private @Nullable Address next;
  private String service = Message.ServiceName.LOGIN;
  private boolean firstLogin = true;
  private int characterId;
  private boolean mapAssigned;
  private @Nullable ArrivalCheck arrival;
  private @Nullable ClientWorld lastWorld;
  private long clockOffsetMillis;
  private long nextClockRequest = Scheduler.NEVER;

  private @Nullable Command screen;
  private @Nullable ClientWorld world;
  private @Nullable ChatConnection chat;
  private @Nullable String failure;
  private @Nullable Ending disconnection;

  public PcClient(Loop loop, Launch launch, long guid) {
    this.launch = launch;
    scheduler = loop.scheduler();
    dialler = new Dialler(loop, RakSettings.DEFAULT, guid);
  }

  public Launch launch() {
    return launch;
  }

  /** Dials the login tier. */
  public void start() {
    dial(launch.login());
  }

  /** Shows every command from the server, after it has been checked. */
  public void witness(Consumer<Addressed> witness) {
    witnesses.add(witness);
  }

  /** On the selection screen: the latest roster, editor or refusal. */
  public Optional<Command> screen() {
    return Optional.ofNullable(screen);
  }

  /** Present while the character stands in the world. */
  public Optional<ClientWorld> world() {
    return Optional.ofNullable(world).filter(ClientWorld::isReady);
  }

  public Optional<ChatConnection> chat() {
    return Optional.ofNullable(chat);
  }

  public int characterId() {
    return characterId;
  }

  /** The first violation. */
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  /** Why the client has no tier any more. */
  public Optional<String> disconnection() {
    return Optional.ofNullable(disconnection)
        .map(ending -> ending.orderly() ? service + " closed the connection" : ending.reason());
  }

  /** By the clock that the server announced. */
  public int tick() {
    return (int) ((scheduler.nowMillis() + clockOffsetMillis) / Ticks.MILLIS);
  }

  public void send(Command command) {
    if (command instanceof CharacterSelection || command instanceof CharacterGeneration) {
      screen = null;
    }
    send(new Message.Request(command));
  }

  /** Says goodbye to every tier. */
  public void quit() {
    next = null;
    chat().ifPresent(ChatConnection::close);
    if (link != null) {
      link.close();
    }
  }

  public boolean isOffline() {
    return link == null && chat().map(ChatConnection::hasEnded).orElse(true);
  }

  /** Call this several times a second. */
  public void keepUp() {
    try {
      if (link != null) {
        link.checkOrdering();
      }
    } catch (Violation violation) {
      listener.violated(violation);
    }
    if (scheduler.now() >= nextClockRequest) {
      nextClockRequest = scheduler.now() + CLOCK_INTERVAL.toNanos();
      send(new Message.Clock(scheduler.nowMillis(), scheduler.nowMillis() + clockOffsetMillis, 0));
    }
  }

  private void send(Message message) {
    if (link != null) {
      link.send(message);
    }
  }

  private void dial(Address server) {
    disconnection = null;
    link = new TierConnection(dialler, scheduler, server, launch.dialects(), listener);
  }

  private void receive(Message message) {
    if (message instanceof Message.ServiceName named) {
      Violation.unless(
          named.service().equals(service),
          () -> "expected " + service + " but reached " + named.service());
      send(
          Hello.of(
              launch.accountId(),
              launch.session(),
              characterId,
              firstLogin,
              launch.dialects().own().build().version()));
      firstLogin = false;
    } else if (message instanceof Message.MapLoad load) {
      mapAssigned = true;
      arrival =
          service.equals(Message.ServiceName.MAP) ? new ArrivalCheck(launch.data(), load) : null;
    } else if (message instanceof Message.HelloAccepted && mapAssigned) {
      load();
    } else if (message instanceof Message.Clock clock) {
      clockOffsetMillis = clock.clockMillis() - scheduler.nowMillis();
    } else if (message instanceof Message.Single single) {
      apply(single.command());
    } else if (message instanceof Message.Batch batch) {
      Violation.unless(
          world != null
              || batch.commands().size() <= 1
              || !(batch.commands().get(0).command() instanceof ActorsEnterVicinity),
          () -> "the NPCs are not announced in a message of their own");
      batch.commands().forEach(this::apply);
    }
  }

  private void load() {
    TierConnection asked = link;
    scheduler.after(
        arrival == null ? Duration.ZERO : launch.loading(),
        () -> {
          if (link == asked && mapAssigned) {
            send(new Message.MapLoaded());
            if (arrival != null) {
              send(STALE_BAR);
            }
            nextClockRequest = scheduler.now();
          }
        });
  }

  private void apply(Addressed addressed) {
    Command command = addressed.command();
    if (command instanceof UnknownCommand) {
      throw new Violation(launch.dialects().server().nameOf(command) + " cannot be read");
    }
    if (command instanceof SwitchMap handoff) {
      follow(handoff);
    } else if (service.equals(Message.ServiceName.CHARACTER)) {
      applyOnScreen(command);
    } else if (arrival != null) {
      applyOnMap(addressed, arrival);
    }
    for (Consumer<Addressed> witness : witnesses) {
      witness.accept(addressed);
    }
  }

  private void applyOnScreen(Command command) {
    if (command instanceof CharacterSelection selection) {
      Violation.unless(
          selection.operation() != CharacterSelection.ROSTER || !selection.characters().isEmpty(),
          () -> "the roster is empty");
      if (selection.operation() == CharacterSelection.GRANTED) {
        grant(selection.characterId());
      } else {
        screen = command;
      }
    } else if (command instanceof EventUpdate schedule) {
      schedule
          .events()
          .forEach(
              event ->
                  Violation.unless(
                      launch.data().knowsEvent(event.key()),
                      () -> "the schedule has the unknown event " + event.key()));
    } else if (command instanceof CharacterGeneration generation) {
      if (generation.operation() == CharacterGeneration.CREATED) {
        grant(generation.characterId());
      } else {
        screen = command;
      }
    }
  }

  private void grant(int id) {
    Violation.unless(id != 0, () -> "character 0 was granted");
    lastWorld = id == characterId ? lastWorld : null;
    characterId = id;
  }

  private void applyOnMap(Addressed addressed, ArrivalCheck check) {
    Command command = addressed.command();
    if (world != null) {
      world.apply(addressed);
    } else if (command instanceof ActorsEnterVicinity entering) {
      entering.actors().forEach(id -> send(new ActorRequest(id)));
    } else if (!(command instanceof InstanceConfig
        || command instanceof SetBattlegroundId
        || command instanceof PvpMatchDescription)) {
      arrive(addressed, check.map());
    }
    check.apply(addressed);
  }

  private void arrive(Addressed first, GameMap map) {
    world =
        new ClientWorld(
            launch.data(),
            launch.dialects().own().build(),
            map,
            first,
            lastWorld,
            this::tick,
            id -> send(new ActorRequest(id)));
    lastWorld = world;
    send(world.moveTo(world.self().position(), tick()));
    List.of(STALE_BAR, new PropRequest(), new NpcRequest(0)).forEach(this::send);
    if (launch.chat() != null && chat == null) {
      chat =
          new ChatConnection(
              dialler, scheduler, launch.chat(), launch, characterId, listener::violated);
    }
  }

  /** The next tier is dialled only once the goodbye to this one has been acknowledged. */
  private void follow(SwitchMap handoff) {
    boolean toLogin = handoff.target().isEmpty();
    next =
        toLogin
            ? launch.login()
            : Hosts.resolveWithPort(handoff.target())
                .orElseThrow(
                    () ->
                        new Violation("a handoff names no reachable address: " + handoff.target()));
    service =
        toLogin
            ? Message.ServiceName.LOGIN
            : handoff.toCharacterSelection()
                ? Message.ServiceName.CHARACTER
                : Message.ServiceName.MAP;
    mapAssigned = false;
    arrival = null;
    screen = null;
    world = null;
    nextClockRequest = Scheduler.NEVER;
    requireNonNull(link).close();
  }

  private final class Listener implements TierConnection.User {
    @Override
    public void receive(Message message) {
      PcClient.this.receive(message);
    }

    @Override
    public void violated(Violation violation) {
      failure = failure != null ? failure : violation.getMessage();
      quit();
    }

    @Override
    public void ended(TierConnection ended, Ending ending) {
      Address onward = next;
      link = null;
      next = null;
      if (onward != null) {
        dial(onward);
      } else if (!ended.isClosing()) {
        disconnection = ending;
      }
    }
  }
}
