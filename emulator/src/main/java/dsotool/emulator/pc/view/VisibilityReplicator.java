package dsotool.emulator.pc.view;

import static java.util.Objects.requireNonNull;

import dsotool.db.grammar.DamageType;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.ActorListener;
import dsotool.emulator.pc.world.Cast;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Damage;
import dsotool.emulator.pc.world.GroundEffect;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.ViewListener;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.ActorsLeftVicinity;
import dsotool.protocol.pc.command.actor.DiscardMonster;
import dsotool.protocol.pc.command.actor.ForceTransform;
import dsotool.protocol.pc.command.actor.MonsterUpdate;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.effect.DiscardLocationEffect;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.player.DiscardPlayer;
import dsotool.protocol.pc.command.pvp.PvpFlag;
import dsotool.protocol.pc.command.skill.SkillStop;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Ticks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells one client what its player sees. Another player is announced, and described when the client
 * asks. A creature is described first, since the client never asks about some. No command ever
 * names an actor that the client does not know.
 */
final class VisibilityReplicator implements ViewListener {
  /** No actor has this id, so it can tell the Move before a cast from the cast. */
  private static final int WHEREABOUTS = -1;

  /** The client skips an effect that lag has made stale, so one about to end is not described. */
  private static final int LAG_TICKS = Ticks.PER_SECOND / 2;

  /** Of a fight in the background, only a blow that moves a health bar by this share is sent. */
  private static final double VISIBLE_LOSS = 0.1;

  private final MapInstance instance;
  private final Outgoing out;
  private final MoveFrame frame;

  private final Map<Integer, VisibleActor> awaitingRequest = new HashMap<>();
  private final List<Integer> toAnnounce = new ArrayList<>();

  private final MoveTracker movers;
  private @Nullable VisibleActor own;

  private int selfId;
  private int announced;

  VisibilityReplicator(MapInstance instance, Outgoing out, MoveFrame frame) {
    this.instance = instance;
    this.out = out;
    this.frame = frame;
    movers = new MoveTracker(instance);
  }

  /** Answers the client's question about an actor. */
  void describe(int id) {
    announce();
    VisibleActor visible = awaitingRequest.remove(id);
    if (visible != null) {
      visible.describe();
    } else if (instance.find(id) instanceof Creature creature && movers.has(creature)) {
      out.about(id, newMonster(creature));
    }
  }

  boolean knows(Actor actor) {
    return movers.has(actor);
  }

  void describeOwnEffects() {
    requireNonNull(own).describeEffects();
  }

  /** Adds what was held back until the end of the tick. */
  void finishTick(boolean withMoves) {
    announce();
    if (withMoves && frame.isKnown()) {
      // The client moves its own player.
      movers.settle(requireNonNull(own));
      movers.sendOwed(out, own.actor.position());
    }
  }

  int takeAnnouncedCount() {
    int count = announced;
    announced = 0;
    return count;
  }

  @Override
  public ActorListener entered(Player self) {
    selfId = self.id();
    own = new VisibleActor(self);
    own.know();
    return own;
  }

  @Override
  public ActorListener noticed(Actor actor) {
    VisibleActor visible = new VisibleActor(actor);
    if (actor instanceof Creature) {
      visible.describe();
    } else {
      awaitingRequest.put(actor.id(), visible);
    }
    toAnnounce.add(actor.id());
    return visible;
  }

  @Override
  public void groundEffectAppeared(GroundEffect effect) {
    Actor master = effect.causer().master();
    int causer = idOr(master, selfId);
    Faction faction =
        master instanceof Creature
            ? Faction.ofHostile(causer)
            : causer == selfId ? Faction.ofLocalPlayer(causer) : Faction.ofRemotePlayer(causer);
    out.general(CombatCommands.ground(effect, causer, faction));
  }

  @Override
  public void groundEffectEnded(GroundEffect effect) {
    out.general(new DiscardLocationEffect(effect.instance()));
  }

  private void announce() {
    if (!toAnnounce.isEmpty()) {
      out.about(selfId, new ActorsEnterVicinity(List.copyOf(toAnnounce)));
      announced += toAnnounce.size();
      toAnnounce.clear();
    }
  }

  private NewMonster newMonster(Creature creature) {
    Actor summoner = creature.summoner();
    return ActorCommands.of(creature, summoner == null ? 0 : idOr(summoner, 0));
  }

  /** The client asserts on a causer that it does not know, so a known actor stands in. */
  private int idOr(Actor actor, int standIn) {
    return movers.has(actor) ? actor.id() : standIn;
  }

  /** One actor in sight. Until it has been described, its description is all the news needed. */
  private final class VisibleActor extends MoveTracker.Entry implements ActorListener {
    private final Actor actor;
    private final int id;

    private boolean known;
    private boolean shownFlag;
    private long shownHealth;
    private @Nullable Cast shownCast;

    VisibleActor(Actor actor) {
      this.actor = actor;
      id = actor.id();
    }

    void know() {
      known = true;
      shownHealth = actor.health();
      movers.add(this, actor);
    }

    void describe() {
      know();
      if (actor instanceof Player player) {
        tell(ActorCommands.of(player));
        changedLook();
      } else {
        tell(newMonster((Creature) actor));
      }
      describeEffects();
      if (actor.health() == 0) {
        tell(CombatCommands.kill(actor, List.of(DamageType.PHYSICAL), id, instance.tick()));
      }
    }

    void describeEffects() {
      List<EffectElement> effects =
          actor.effects().stream()
              .filter(effect -> isShown(effect) && effect.endTick() > instance.tick() + LAG_TICKS)
              .map(effect -> CombatCommands.element(effect, idOr(effect.causer(), id), true))
              .toList();
      if (!effects.isEmpty()) {
        tell(new StatusEffects(true, effects));
      }
    }

    @Override
    public void lost() {
      announce();
      if (!known) {
        // A client that has been told of an actor asks for ever, so even one that goes is
        // described.
        VisibilityReplicator.this.describe(id);
      }
      out.about(selfId, new ActorsLeftVicinity(List.of(id)));
      // Leaving only hides it, and a hidden actor would keep its slot.
      tell(actor instanceof Player ? new DiscardPlayer() : new DiscardMonster());

      movers.remove(this);
    }

    @Override
    public void teleported() {
      tell(new ForceTransform(ActorCommands.vec(actor.position()), actor.facing()));
    }

    @Override
    public void cast(Cast cast) {
      Actor target = cast.aim().target();
      // The caster's own client has already played it.
      if (known
          && id != selfId
          && !isBackground(target)
          && (target == null || movers.has(target))
          && CastCommands.canShow(cast)) {
        if (frame.isKnown()) {
          movers.settle(this);
          report(WHEREABOUTS, () -> frame.toWire(actor, instance.tick()));
        }
        out.news(actor, 0, () -> CastCommands.of(cast));
        shownCast = cast.skill().type() == Skill.Type.SUSTAINED ? cast : shownCast;
      }
    }

    @Override
    public void castStopped(Cast cast) {
      if (cast == shownCast) {
        shownCast = null;
        tell(new SkillStop(cast.skill().wireIndex(), cast.startTick()));
      }
    }

    @Override
    public void struck(Damage damage) {
      if (isBackground(damage.attacker())
          && Math.abs(shownHealth - actor.health()) < VISIBLE_LOSS * actor.maxHealth()) {
        return;
      }
      shownHealth = actor.health();
      int attacker = idOr(damage.attacker(), id);
      report(attacker, () -> CombatCommands.hit(damage, attacker, instance.tick()));
    }

    @Override
    public void killed(Damage damage) {
      if (known) {
        movers.settle(this);
      }
      int killer = idOr(damage.attacker(), id);
      report(killer, () -> CombatCommands.kill(actor, damage.types(), killer, instance.tick()));
    }

    @Override
    public void revived() {
      tell(new Revive(0));
    }

    @Override
    public void recovered() {
      shownHealth = actor.health();
      report(0, () -> new MonsterUpdate(actor.health(), actor.maxHealth(), 0, 0, 0));
    }

    @Override
    public void changedLook() {
      if (known && id != selfId && actor instanceof Player player) {
        tell(ActorCommands.lookOf(player));
        if (shownFlag != player.company().isFlagged()) {
          shownFlag = !shownFlag;
          tell(new PvpFlag(shownFlag, instance.tick()));
        }
      }
    }

    @Override
    public void effectApplied(ActiveEffect effect) {
      report(effect, true);
    }

    @Override
    public void effectRemoved(ActiveEffect effect) {
      report(effect, false);
    }

    /**
     * Most of a crowd's traffic is fights that are far from the player and none of its business.
     */
    private boolean isBackground(@Nullable Actor opponent) {
      Actor self = requireNonNull(own).actor;
      return opponent != self && movers.isLostInCrowd(id, self.position());
    }

    /** Only a player's own client works out its sheet, and needs its talents. */
    private boolean isShown(ActiveEffect effect) {
      return id == selfId || !effect.isInherent();
    }

    private void report(ActiveEffect effect, boolean applied) {
      if (!isShown(effect)) {
        return;
      }
      int causer = idOr(effect.causer(), id);
      report(
          causer,
          () -> new StatusEffects(false, List.of(CombatCommands.element(effect, causer, applied))));
    }

    /** News that all the subscribers get alike, but for the other actor that it names. */
    private void report(int other, Supplier<Command> news) {
      if (known) {
        out.news(actor, other, () -> Addressed.about(id, news.get()));
      }
    }

    private void tell(Command command) {
      if (known) {
        out.about(id, command);
      }
    }
  }
}
