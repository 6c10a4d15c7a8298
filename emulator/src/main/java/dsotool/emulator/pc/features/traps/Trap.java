package dsotool.emulator.pc.features.traps;

import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.Cast;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.value.Ticks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** One trap, from its laying to its removal. It is resolved as another emulator does it. */
final class Trap {
  private static final Key<AtomicInteger> LAST_ID = new Key<>("last trap");
  private static final Key<Deque<Trap>> ARMED = new Key<>("traps");

  /** Of one owner, whatever the data says. The oldest gives way. */
  private static final int MAX_ARMED = 16;

  private static final int LONGEST_TICKS = 10 * 60 * Ticks.PER_SECOND;
  private static final int TICKS_BETWEEN_LOOKS = 2;
  private static final int TICKS_AFTER_TRIPPING = Ticks.PER_SECOND / 2;

  record Laid(Trap trap) implements WorldEvent {}

  record Tripped(Trap trap) implements WorldEvent {}

  record Removed(Trap trap) implements WorldEvent {}

  final int id;
  final Cast cast;
  final Skill.Trap template;
  final Spot spot;

  /** Those who were told of it. */
  final List<Player> witnesses = new ArrayList<>();

  private final MapInstance map;
  private final Deque<Trap> armed;
  private final int endTick;

  private Trap(Cast cast, Skill.Trap template) {
    this.cast = cast;
    this.template = template;
    Actor owner = cast.caster();
    map = owner.map();
    id = map.attachments().get(LAST_ID, AtomicInteger::new).incrementAndGet();
    armed = owner.attachments().get(ARMED, ArrayDeque::new);
    Point wish = cast.aim().point() == null ? owner.position() : cast.aimedPoint();
    spot = new Spot(map.terrain().walk(owner.position(), wish), cast.aim().heading());
    endTick = map.tick() + Math.min(LONGEST_TICKS, Ticks.ofSeconds(template.lifeSeconds()));
  }

  static void lay(Cast cast) {
    cast.skill().trap().ifPresent(template -> new Trap(cast, template).arm());
  }

  private void arm() {
    if (armed.size() == MAX_ARMED) {
      armed.remove();
    }
    armed.add(this);
    map.publish(new Laid(this));
    look();
  }

  private void look() {
    Actor owner = cast.caster();
    if (!armed.contains(this) || !owner.isPresent() || map.tick() > endTick) {
      armed.remove(this);
      map.publish(new Removed(this));
      return;
    }
    map.enemiesNear(owner, spot.position(), template.tripRadius()).stream()
        .min(Comparator.comparingDouble(enemy -> enemy.position().distanceTo(spot.position())))
        .ifPresentOrElse(this::trip, () -> map.after(TICKS_BETWEEN_LOOKS, this::look));
  }

  private void trip(Actor tripper) {
    Actor owner = cast.caster();
    armed.remove(this);
    map.publish(new Tripped(this));
    template.tripperEffects().stream()
        .filter(entry -> map.chance(entry.chance()))
        .forEach(entry -> map.effects().apply(entry, tripper, owner));
    map.casting().landAt(cast, spot.position());
    template.groundEffects().stream()
        .filter(entry -> map.chance(entry.chance()))
        .forEach(entry -> map.ground().lay(entry, owner, spot, template.tripRadius()));
    map.after(TICKS_AFTER_TRIPPING, () -> map.publish(new Removed(this)));
  }
}
