package dsotool.emulator.pc.map;

import static java.util.Objects.requireNonNull;

import dsotool.db.map.MapAccess;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.pc.saved.Characters;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.saved.Leases;
import dsotool.emulator.pc.saved.SavedCharacter;
import dsotool.emulator.pc.session.Session;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.world.Career;
import dsotool.emulator.pc.world.KnownMaps;
import dsotool.emulator.pc.world.Location;
import dsotool.emulator.pc.world.Parts;
import dsotool.emulator.pc.world.Purse;
import dsotool.emulator.store.Store;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.pvp.SetBattlegroundId;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.command.session.Logout;
import dsotool.protocol.pc.command.session.StillAlive;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.wire.Bits;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One character's stay on one map, from its lease to its last save. It runs on the tier's loop. */
final class MapSession implements PlayerController.Link, CharacterSaver.Listener {
  /** The commands that are answered here, whether or not the player has arrived. */
  static final Set<Class<?>> OWN_COMMANDS = Set.of(Logout.class, StillAlive.class);

  /** A client this many bytes behind is sent no Move until it has caught up. */
  private static final int SLOW_BACKLOG = 32 << 10;

  /** The live service waits this long between the client's signal and the arrival. */
  private static final Duration ARRIVAL_PAUSE = Duration.ofMillis(981);

  private static final Duration LOADING_PATIENCE = Duration.ofMinutes(10);
  private static final Duration LEAVING_PATIENCE = Duration.ofMinutes(2);

  private final MapTier tier;
  private final Session session;
  private final SavedCharacter character;
  private final PlayerClass playerClass;
  private final MapAccess access;
  private final Instances.InstanceKey key;
  private final CharacterSaver saver;
  private @Nullable PlayerController controller;
  private boolean loaded;
  private boolean arrived;
  private boolean leaving;
  private boolean loggingOut;
  private volatile boolean slow;

  MapSession(
      MapTier tier,
      Session session,
      SavedCharacter character,
      PlayerClass playerClass,
      MapAccess access,
      Instances.InstanceKey key) {
    this.tier = tier;
    this.session = session;
    this.character = character;
    this.playerClass = playerClass;
    this.access = access;
    this.key = key;
    saver = new CharacterSaver(tier.context(), tier.leases(), character, this);
  }

  Identity identity() {
    return character.identity();
  }

  Instances.InstanceKey key() {
    return key;
  }

  Session session() {
    return session;
  }

  /** Present while the character stands in the world. */
  Optional<PlayerController> controller() {
    return Optional.ofNullable(controller).filter(unused -> arrived && !leaving);
  }

  /** The client's messages wait until its map has been read. */
  void begin(boolean keepsLocation) {
    CompletableFuture<?> unused =
        tier.instances()
            .acquire(key, access, character.parts().get(Career.KEY).level())
            .whenComplete(
                (hosted, failure) -> {
                  if (failure != null) {
                    session.fail(
                        failure instanceof RuntimeException cause
                            ? cause
                            : new IllegalStateException(failure));
                  } else {
                    session.guard(
                        () ->
                            greet(
                                new PlayerController(
                                    hosted,
                                    tier.features(),
                                    tier.mailbox(),
                                    this,
                                    character,
                                    keepsLocation)));
                  }
                });
    session.onEnd(this::leave);
    if (session.hasEnded()) {
      leave();
    }
  }

  /** Makes way for a newer login. One that is leaving anyway is left to finish. */
  void evict() {
    if (!leaving) {
      session.dismiss(identity().name() + " has logged in again");
    }
  }

  @Override
  public void deliver(List<Bits> messages, Optional<Message> echo, int announcedActors) {
    session.guard(
        () -> {
          session.expectAnswers(announcedActors);
          slow = session.backlog() >= SLOW_BACKLOG;
          echo.ifPresent(session::sendSequenced);
          messages.forEach(session::send);
        });
  }

  @Override
  public boolean isSlow() {
    return slow;
  }

  @Override
  public void save(Parts parts) {
    saver.save(parts);
  }

  @Override
  public void reserve(Parts parts, int andermant) {
    saver.reserve(parts, andermant);
  }

  @Override
  public void settle(Parts parts) {
    saver.settle(parts);
  }

  @Override
  public <T> void useStore(boolean writes, Caller.Work<T> work, Consumer<T> then) {
    TierContext context = tier.context();
    Store.Work<T> asCaller =
        sql -> work.run(new Caller(sql, identity().id(), context.calendar().instant()));
    session.guard(
        () ->
            session.await(
                () -> writes ? context.store().write(asCaller) : context.store().read(asCaller),
                then));
  }

  @Override
  public void failed(RuntimeException cause) {
    session.fail(cause);
  }

  /** Saves first and only then lets the client go, so that the next map loads what this one had. */
  @Override
  public void left(Parts parts) {
    leaving = true;
    tier.instances().release(key);
    saver.release(
        parts,
        () -> {
          tier.forget(this);
          session.guard(() -> handOff(parts.get(Location.KEY)));
        });
    session.guard(() -> session.after(LEAVING_PATIENCE, () -> session.dismiss("it never left")));
  }

  @Override
  public void committed(Parts parts, Leases.Receipt receipt, boolean askedToReserve) {
    controller()
        .ifPresent(
            present -> {
              present.balanceWas(receipt.andermant(), parts.get(Purse.KEY).andermantGained());
              if (askedToReserve) {
                present.reserved(receipt.reserved());
              }
            });
  }

  @Override
  public void leaseLost() {
    session.dismiss("its character was deleted, or taken over by another map tier");
  }

  private void greet(PlayerController made) {
    controller = made;
    session.handleWith(this::receive);
    session.takeMalformedAs(tier.features().router()::standInFor);
    int ruleSet =
        character.ties().seat().isPresent() ? SetBattlegroundId.ROUNDS : KnownMaps.ruleSet(access);
    session.send(new Message.MapLoad(access.map().id(), access.id(), ruleSet, 0, false));
    session.send(new Message.HelloAccepted());
    session.after(
        LOADING_PATIENCE,
        () -> {
          if (!arrived) {
            session.dismiss("it never finished loading");
          }
        });
    session.resume();
  }

  private void receive(Message message) {
    Command command = message instanceof Message.Request request ? request.command() : null;
    if (leaving) {
      return;
    }
    if (message instanceof Message.Clock) {
      controller().ifPresent(present -> session.sendClock());
    } else if (message instanceof Message.MapLoaded) {
      onLoaded();
    } else if (command instanceof Logout) {
      // What its two bits mean is unknown, so every logout leads to the selection screen.
      loggingOut = true;
      leave();
    } else if (command instanceof StillAlive) {
      // The client is waiting: an arrival that comes too late leaves it frozen.
      arrive();
    } else if (command != null && tier.features().router().serves(command)) {
      controller().ifPresent(present -> present.handle(command));
    } else {
      session.ignore(message);
    }
  }

  private void onLoaded() {
    if (!loaded) {
      loaded = true;
      session.sendClock();
      session.send(InstanceConfig.LIVE);
      session.after(ARRIVAL_PAUSE, this::arrive);
    }
  }

  private void arrive() {
    if (loaded && !arrived && !leaving) {
      arrived = true;
      requireNonNull(controller).arrive(session.codec(), playerClass);
      session.info(identity().name() + " arrives on " + access.map().id());
    }
  }

  private void leave() {
    if (!leaving) {
      leaving = true;
      if (controller != null) {
        controller.leave();
      } else {
        left(character.parts());
      }
    }
  }

  private void handOff(Location next) {
    if (!loggingOut) {
      sendBackToLogin(" travels to " + next.access());
      return;
    }
    session.await(
        () -> {
          new Characters(tier.context().store()).markLoggedOut(identity().id());
          return " logged out";
        },
        this::sendBackToLogin);
  }

  /** A map tier sends its handoff in a batch. */
  private void sendBackToLogin(String news) {
    session.info(identity().name() + news);
    session.send(new Message.Batch(List.of(Addressed.general(SwitchMap.BACK_TO_LOGIN))));
  }
}
