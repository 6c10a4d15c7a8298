package dsotool.emulator.pc.view;

import dsotool.db.grammar.DamageType;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.Blow;
import dsotool.emulator.pc.world.Cast;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.GroundEffect;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Onlooker;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.ActorsLeftVicinity;
import dsotool.protocol.pc.command.actor.DiscardMonster;
import dsotool.protocol.pc.command.actor.ForceTransform;
import dsotool.protocol.pc.command.actor.MonsterUpdate;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.effect.DiscardLocationEffect;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.player.DiscardPlayer;
import dsotool.protocol.pc.value.Faction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Tells one client what its player sees. An actor is announced, described when the client asks, and
 * discarded when it goes; no command ever names one that the client does not know.
 */
final class Sight implements Onlooker {
  private final MapInstance instance;
  private final Outgoing out;
  private final MoveFrame frame;
  private final Supplier<Player> self;

  private final Map<Integer, Actor> awaitingRequest = new LinkedHashMap<>();
  private final Set<Actor> known = new HashSet<>();
  private final List<Integer> toAnnounce = new ArrayList<>();

  /** A Move is made only when it is sent, so a slow client gets each actor's latest alone. */
  private final Set<Actor> moved = new LinkedHashSet<>();

  Sight(MapInstance instance, Outgoing out, MoveFrame frame, Supplier<Player> self) {
    this.instance = instance;
    this.out = out;
    this.frame = frame;
    this.self = self;
  }

  /** Answers the client's question about an actor. */
  void describe(int id) {
    announce();
    Actor actor = awaitingRequest.remove(id);
    if (actor == null) {
      return;
    }
    known.add(actor);
    if (actor instanceof Player player) {
      out.about(id, Descriptions.of(player));
      out.about(id, Descriptions.lookOf(player));
    } else {
      out.about(id, Descriptions.of((Creature) actor));
    }
    List<EffectElement> effects =
        actor.effects().stream()
            .filter(effect -> effect.endTick() > instance.tick())
            .map(effect -> Fighting.element(effect, idOr(effect.causer(), actor), true))
            .toList();
    if (!effects.isEmpty()) {
      out.about(id, new StatusEffects(true, effects));
    }
    if (actor.health() == 0) {
      out.about(id, Fighting.kill(actor, List.of(DamageType.PHYSICAL), id, instance.tick()));
    }
  }

  /** Adds what was held back until the end of the tick. */
  void finishTick(boolean withMoves) {
    announce();
    if (withMoves && frame.isKnown() && !moved.isEmpty()) {
      moved.forEach(this::sendMove);
      moved.clear();
    }
  }

  @Override
  public void noticed(Actor actor) {
    awaitingRequest.put(actor.id(), actor);
    toAnnounce.add(actor.id());
  }

  @Override
  public void lost(Actor actor) {
    // A client that has been told of an actor asks for ever, so even one that goes is described.
    describe(actor.id());
    known.remove(actor);
    moved.remove(actor);
    out.about(self.get().id(), new ActorsLeftVicinity(List.of(actor.id())));
    // Leaving only hides it, and a hidden actor would keep its slot.
    out.about(actor.id(), actor instanceof Player ? new DiscardPlayer() : new DiscardMonster());
  }

  @Override
  public void moved(Actor actor) {
    if (knows(actor)) {
      moved.add(actor);
    }
  }

  @Override
  public void teleported(Actor actor) {
    tell(actor, new ForceTransform(Descriptions.vec(actor.position()), actor.facing()));
  }

  @Override
  public void cast(Cast cast) {
    Actor caster = cast.caster();
    Actor target = cast.aim().target();
    // The caster's own client has already played it.
    if (known.contains(caster) && (target == null || knows(target))) {
      if (frame.isKnown()) {
        moved.remove(caster);
        sendMove(caster);
      }
      out.add(Fighting.cast(cast, target == null ? 0 : target.id()));
    }
  }

  @Override
  public void struck(Blow blow) {
    tell(blow.victim(), Fighting.hit(blow, idOr(blow.attacker(), blow.victim()), instance.tick()));
  }

  @Override
  public void killed(Blow blow) {
    moved.remove(blow.victim());
    tell(
        blow.victim(),
        Fighting.kill(
            blow.victim(), blow.types(), idOr(blow.attacker(), blow.victim()), instance.tick()));
  }

  @Override
  public void revived(Player player) {
    tell(player, new Revive(0));
  }

  @Override
  public void recovered(Creature creature) {
    tell(creature, new MonsterUpdate(creature.health(), creature.maxHealth(), 0, 0, 0));
  }

  @Override
  public void changedLook(Player player) {
    if (known.contains(player)) {
      out.about(player.id(), Descriptions.lookOf(player));
    }
  }

  @Override
  public void effectApplied(ActiveEffect effect) {
    tellEffect(effect, true);
  }

  @Override
  public void effectRemoved(ActiveEffect effect) {
    tellEffect(effect, false);
  }

  @Override
  public void groundEffectAppeared(GroundEffect effect) {
    int causer = idOr(effect.causer(), self.get());
    Faction faction =
        effect.causer() instanceof Creature
            ? Faction.ofHostile(causer)
            : causer == self.get().id()
                ? Faction.ofLocalPlayer(causer)
                : Faction.ofRemotePlayer(causer);
    out.general(Fighting.ground(effect, causer, faction));
  }

  @Override
  public void groundEffectEnded(GroundEffect effect) {
    out.general(new DiscardLocationEffect(effect.instance()));
  }

  private void announce() {
    if (!toAnnounce.isEmpty()) {
      out.about(self.get().id(), new ActorsEnterVicinity(List.copyOf(toAnnounce)));
      toAnnounce.clear();
    }
  }

  private void sendMove(Actor actor) {
    out.about(actor.id(), frame.toWire(actor, instance.tick()));
  }

  private void tellEffect(ActiveEffect effect, boolean applied) {
    tell(
        effect.holder(),
        new StatusEffects(
            false,
            List.of(Fighting.element(effect, idOr(effect.causer(), effect.holder()), applied))));
  }

  private void tell(Actor actor, Command command) {
    if (knows(actor)) {
      out.about(actor.id(), command);
    }
  }

  private boolean knows(Actor actor) {
    return known.contains(actor) || actor == self.get();
  }

  /** The client asserts on a causer that it does not know, so a known actor stands in. */
  private int idOr(Actor actor, Actor standIn) {
    return knows(actor) ? actor.id() : standIn.id();
  }
}
