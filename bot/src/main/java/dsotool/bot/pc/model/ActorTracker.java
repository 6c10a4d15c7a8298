package dsotool.bot.pc.model;

import dsotool.bot.Violation;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.DiscardMonster;
import dsotool.protocol.pc.command.actor.ForceTransform;
import dsotool.protocol.pc.command.actor.MonsterUpdate;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.actor.NewNpc;
import dsotool.protocol.pc.command.combat.ActorStatsUpdate;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.effect.NewLocationEffect;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.player.DiscardPlayer;
import dsotool.protocol.pc.command.player.NewRemotePlayer;
import dsotool.protocol.pc.command.player.RemotePlayerInfo;
import dsotool.protocol.pc.command.skill.SkillUse;
import dsotool.protocol.pc.command.skill.TargetBulletSkill;
import dsotool.protocol.pc.command.skill.TargetSkill;
import dsotool.protocol.pc.command.trap.DiscardTrap;
import dsotool.protocol.pc.command.trap.NewTrap;
import dsotool.protocol.pc.command.trap.TrapTripped;
import dsotool.protocol.pc.value.Faction;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/** The actors that a client knows, and what happens to them. */
public final class ActorTracker {
  private static final int EFFECT_GRACE_TICKS = 5;

  private final KnownActors figures = new KnownActors();
  private final Set<Integer> awaited = new HashSet<>();
  private final Set<Integer> traps = new HashSet<>();
  private final IntSupplier clock;
  private final IntConsumer askAbout;

  ActorTracker(IntSupplier clock, IntConsumer askAbout) {
    this.clock = clock;
    this.askAbout = askAbout;
  }

  public List<KnownActor> all() {
    return figures;
  }

  public Optional<KnownActor> find(int id) {
    return Optional.ofNullable(figures.inSlotOf(id)).filter(figure -> figure.id() == id);
  }

  boolean hasSlotOf(int id) {
    return figures.inSlotOf(id) != null;
  }

  KnownActor known(int id, Object context) {
    KnownActor figure = figures.inSlotOf(id);
    if (figure == null || figure.id() != id) {
      throw new Violation(
          String.format("%s names the unknown actor 0x%X", context.getClass().getSimpleName(), id));
    }
    return figure;
  }

  KnownActor introduce(KnownActor figure) {
    Violation.unless(
        figure.id() != 0 && figure.id() != -1, () -> "an actor has the invalid id " + figure.id());
    KnownActor holder = figures.inSlotOf(figure.id());
    if (holder != null) {
      throw new Violation(
          String.format("actors 0x%X and 0x%X share a slot", holder.id(), figure.id()));
    }
    awaited.remove(figure.id());
    figures.enter(figure);
    return figure;
  }

  void apply(Addressed addressed) {
    Command command = addressed.command();
    int actor = addressed.actor();
    if (command instanceof ActorsEnterVicinity entering) {
      entering.actors().stream()
          .filter(id -> find(id).isEmpty() && awaited.add(id))
          .forEach(askAbout::accept);
    } else if (command instanceof NewMonster monster) {
      Violation.unless(
          !awaited.contains(actor),
          () -> monster.template() + " is announced before it is described, so it may stay unseen");
      Violation.unless(monster.level() >= 1, () -> "a creature has level 0");
      if (monster.summoner() != 0) {
        known(monster.summoner(), command);
      }
      introduce(
          new KnownActor(
              actor,
              kindOf(monster),
              monster.template(),
              monster.position(),
              monster.health(),
              monster.maxHealth()));
    } else if (command instanceof NewRemotePlayer player) {
      Violation.unless(
          player.level() >= 1 && player.health() > 0,
          () -> "another player has no level or health");
      introduce(
          new KnownActor(
              actor,
              KnownActor.Kind.PLAYER,
              player.name(),
              player.position(),
              player.health(),
              player.maxHealth()));
    } else if (command instanceof NewNpc npc) {
      introduce(new KnownActor(actor, KnownActor.Kind.NPC, npc.template(), npc.position(), 1, 1));
    } else if (command instanceof DiscardMonster || command instanceof DiscardPlayer) {
      figures.discard(known(actor, command));
    } else if (command instanceof RemotePlayerInfo info) {
      known(actor, command);
      Violation.unless(!info.animSet().isEmpty(), () -> "another player has no animation set");
    } else if (command instanceof ForceTransform transform) {
      known(actor, command).place(KnownActor.pointOf(transform.position()));
    } else {
      applyFighting(command, actor);
    }
  }

  private static KnownActor.Kind kindOf(NewMonster monster) {
    if (monster.faction().id() != Faction.TRAPS) {
      return KnownActor.Kind.CREATURE;
    }
    return monster.category() == NewMonster.SUMMON ? KnownActor.Kind.SUMMON : KnownActor.Kind.TRAP;
  }

  private void applyFighting(Command command, int actor) {
    if (command instanceof SkillUse) {
      known(actor, command);
      if (command instanceof TargetSkill aimed && aimed.target() != 0) {
        known(aimed.target(), command);
      } else if (command instanceof TargetBulletSkill aimed) {
        known(aimed.target(), command);
      }
    } else if (command instanceof Hit hit) {
      known(hit.attacker(), command);
      setHealth(known(actor, command), hit.health(), hit.maxHealth());
    } else if (command instanceof MonsterUpdate update) {
      setHealth(known(actor, command), update.health(), update.maxHealth());
    } else if (command instanceof ActorStatsUpdate stats) {
      KnownActor figure = known(actor, command);
      setHealth(figure, stats.health(), Math.max(figure.maxHealth, stats.health()));
    } else if (command instanceof Kill || command instanceof Revive) {
      known(actor, command).dead = command instanceof Kill;
    } else if (command instanceof StatusEffects effects) {
      applyEffects(effects, known(actor, command));
    } else if (command instanceof NewLocationEffect ground) {
      checkCauser(ground.effect().causer(), ground.effect().causerLevel(), command);
    } else if (command instanceof NewTrap trap) {
      known(trap.owner(), command);
      Violation.unless(traps.add(trap.trap()), () -> "two traps have the id " + trap.trap());
    } else if (command instanceof TrapTripped tripped) {
      Violation.unless(traps.contains(tripped.trap()), () -> "an unknown trap goes off");
    } else if (command instanceof DiscardTrap discard) {
      Violation.unless(traps.remove(discard.trap()), () -> "an unknown trap is discarded");
    }
  }

  private static void setHealth(KnownActor figure, long health, long maxHealth) {
    figure.health = health;
    figure.maxHealth = maxHealth;
  }

  private void applyEffects(StatusEffects command, KnownActor holder) {
    Violation.unless(
        command.replaceAll() || !command.elements().isEmpty(), () -> "a list of effects is empty");
    if (command.replaceAll()) {
      holder.effects.clear();
    }
    for (EffectElement element : command.elements()) {
      if (element.details() != null) {
        checkCauser(element.causer(), element.causerLevel(), command);
        Violation.unless(
            element.stacked() == (element.stack() > 0),
            () -> "an effect's stack disagrees with its flag");
        boolean over =
            !element.permanent()
                && element.startTick() != element.endTick()
                && element.endTick() < clock.getAsInt() - EFFECT_GRACE_TICKS;
        Violation.unless(
            !over, () -> "effect " + element.effect() + " is already over when it arrives");
        holder.effects.put(element.instance(), element);
      } else if (!element.updateTiming()) {
        holder.effects.remove(element.instance());
      }
    }
  }

  private void checkCauser(int causer, int level, Command command) {
    known(causer, command);
    Violation.unless(level >= 1, () -> "an effect has causer level 0");
  }
}
