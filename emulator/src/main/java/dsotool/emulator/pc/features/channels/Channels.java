package dsotool.emulator.pc.features.channels;

import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.Cast;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.value.Ticks;
import java.util.Objects;
import java.util.Optional;

/**
 * No player's channel has been recorded, so these rules are a guess: it hits once in each {@code
 * HitFrame} and is paid for each time, until it is stopped or another cast begins.
 */
public final class Channels {
  private static final Key<Optional<Cast>> HELD = new Key<>("channel");

  private static final int SHORTEST_PULSE = 5;

  /** A client that never says stop does not hold it for ever. */
  private static final int LONGEST_TICKS = 30 * Ticks.PER_SECOND;

  private Channels() {}

  /** The client's ticks are not ours, so the skill alone says which channel it means. */
  public static void stop(Actor caster, int skillIndex) {
    if (heldBy(caster).filter(cast -> cast.skill().wireIndex() == skillIndex).isPresent()) {
      end(caster);
    }
  }

  static void onStart(Cast cast) {
    end(cast.caster());
    if (cast.skill().type() == Skill.Type.SUSTAINED) {
      cast.caster().attachments().put(HELD, Optional.of(cast));
      cast.caster()
          .map()
          .after(cast.impactTick() - cast.caster().map().tick(), () -> pulse(cast, true));
    }
  }

  private static void pulse(Cast cast, boolean paid) {
    Actor caster = cast.caster();
    MapInstance map = caster.map();
    if (!heldBy(caster).equals(Optional.of(cast))) {
      return;
    }
    int lasts = caster instanceof Player ? LONGEST_TICKS : cast.tuned().frames().skillUnblock();
    if (!caster.canAct()
        || !(paid || (map.tick() <= cast.startTick() + lasts && map.casting().pay(cast)))) {
      end(caster);
      return;
    }
    cast.turnTo(caster.facing());
    map.casting().land(cast);
    map.after(Math.max(SHORTEST_PULSE, cast.tuned().frames().hit()), () -> pulse(cast, false));
  }

  private static void end(Actor caster) {
    heldBy(caster)
        .ifPresent(
            cast -> {
              caster.attachments().put(HELD, Optional.empty());
              caster.map().casting().stop(cast);
            });
  }

  private static Optional<Cast> heldBy(Actor caster) {
    return Objects.requireNonNullElse(caster.attachments().find(HELD), Optional.empty());
  }
}
