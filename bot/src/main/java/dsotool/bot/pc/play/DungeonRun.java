package dsotool.bot.pc.play;

import dsotool.bot.pc.model.ClientScene;
import dsotool.bot.pc.model.KnownActor;
import dsotool.db.map.Placed;
import dsotool.db.map.Point;
import dsotool.protocol.pc.command.scene.PropInfo;
import dsotool.protocol.pc.command.scene.PropInteraction;
import dsotool.protocol.pc.command.scene.PropUpdate;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a map through from the client's data alone: its creatures, its props and its triggers. */
final class DungeonRun {
  private static final double PROP_DISTANCE = 2;

  /** An event may start some seconds after its signal. */
  private static final int QUIET_FRAMES = 50;

  private final Bot bot;
  private final PlayerInput input;
  private final Set<Object> done = new HashSet<>();
  private @Nullable KnownActor target;
  private int quiet;

  DungeonRun(Bot bot) {
    this.bot = bot;
    input = bot.input;
  }

  /** One frame. True once nothing has been left to do for a while. */
  boolean frame() {
    boolean busy = bot.mustRise() || fight() || !input.loot() || useProp() || explore();
    quiet = busy ? 0 : quiet + 1;
    return quiet >= QUIET_FRAMES;
  }

  /** It keeps to one creature, or two on either side of a wall would turn it back and forth. */
  private boolean fight() {
    if (target == null || target.isDead() || input.world().actors().find(target.id()).isEmpty()) {
      Point here = input.world().self().position();
      target =
          input
              .prey(Long.MAX_VALUE)
              .filter(prey -> input.world().terrain().isClear(here, prey.position()))
              .orElse(null);
    }
    if (target != null) {
      input.attack(target);
    }
    return target != null;
  }

  private boolean useProp() {
    ClientScene scene = input.world().scene();
    for (PropInfo.Prop prop : scene.props()) {
      if (scene.stateOf(prop) == PropUpdate.ACTIVE && !done.contains(prop.prop())) {
        if (input.runTo(KnownActor.pointOf(prop.position()), PROP_DISTANCE)) {
          input.client().send(new PropInteraction(prop.prop(), prop.operation()));
          bot.log.tell("uses " + prop.template());
          done.add(prop.prop());
        }
        return true;
      }
    }
    return false;
  }

  private boolean explore() {
    Point here = input.world().self().position();
    Optional<Placed> next =
        Stream.<Placed>concat(input.map().triggers().stream(), input.map().spawnPoints().stream())
            .filter(
                place ->
                    !done.contains(place)
                        && input.world().terrain().connects(here, place.position()))
            .findFirst();
    next.filter(place -> input.runTo(place.position(), 0.5)).ifPresent(done::add);
    return next.isPresent();
  }
}
