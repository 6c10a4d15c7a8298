package dsotool.bot.pc.play;

import dsotool.bot.pc.model.KnownActor;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.OtherCommand;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.player.NewRemotePlayer;
import dsotool.protocol.pc.command.player.XpChanged;
import dsotool.protocol.pc.command.quest.QuestUpdate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Counts what happens to a bot, and tells it in plain words. */
public final class BotLog {
  private final String name;
  private final PlayerInput input;
  private final Consumer<String> narrator;
  private final Set<String> told = new HashSet<>();
  private final List<String> closedQuests = new ArrayList<>();
  private final List<Bot.Stuck> stuck = new ArrayList<>();
  private int lastAttacker;
  private boolean created;
  private int kills;
  private int blowsTaken;
  private int effectsCaused;
  private int pickups;
  private int deaths;

  BotLog(String name, PlayerInput input, Consumer<String> narrator) {
    this.name = name;
    this.input = input;
    this.narrator = narrator;
    input.client().witness(this::note);
  }

  /** Whether the character was made on this run. */
  public boolean created() {
    return created;
  }

  public int kills() {
    return kills;
  }

  public int blowsTaken() {
    return blowsTaken;
  }

  public int effectsCaused() {
    return effectsCaused;
  }

  public int pickups() {
    return pickups;
  }

  public int deaths() {
    return deaths;
  }

  List<String> closedQuests() {
    return List.copyOf(closedQuests);
  }

  List<Bot.Stuck> stuck() {
    return List.copyOf(stuck);
  }

  int lastAttacker() {
    return lastAttacker;
  }

  void getStuck(Bot.Stuck where) {
    stuck.add(where);
    tell(where.describe());
  }

  void tell(String deed) {
    narrator.accept(name + " " + deed);
  }

  private void tellOnce(String deed) {
    if (told.add(deed)) {
      tell(deed);
    }
  }

  private void note(Addressed addressed) {
    Command command = addressed.command();
    if (command instanceof CharacterGeneration reply
        && reply.operation() == CharacterGeneration.CREATED) {
      created = true;
      tell("is created");
    } else if (!(command instanceof Move) && input.client().world().isPresent()) {
      note(command, addressed.actor(), input.world().self().id());
    }
  }

  private void note(Command command, int actor, int self) {
    if (command instanceof Hit hit && actor == self) {
      blowsTaken++;
      lastAttacker = hit.attacker();
      tellOnce("is hit by " + nameOf(hit.attacker()));
    } else if (command instanceof Kill kill && (actor == self || kill.killer() == self)) {
      deaths += actor == self ? 1 : 0;
      kills += actor == self ? 0 : 1;
      tell(actor == self ? "dies" : "kills " + nameOf(actor));
    } else if (command instanceof StatusEffects effects && actor != self) {
      effects.elements().stream()
          .filter(element -> element.causer() == self && element.details() != null)
          .forEach(
              element -> {
                effectsCaused++;
                input
                    .client()
                    .launch()
                    .data()
                    .effects()
                    .find(element.effect())
                    .ifPresent(
                        effect ->
                            tellOnce("applies the effect " + effect.id() + " to " + nameOf(actor)));
              });
    } else if (command instanceof XpChanged xp && xp.levelUp()) {
      tell("reaches level " + xp.level());
    } else if (command instanceof PickupInfo pickup) {
      pickups++;
      tell("loots " + pickup.template());
    } else if (command instanceof QuestUpdate update) {
      note(update);
    } else if (command instanceof NewRemotePlayer other) {
      tellOnce("meets " + other.name());
    } else if (command instanceof OtherCommand other) {
      tell("reads the command " + other.name());
    }
  }

  private void note(QuestUpdate update) {
    switch (update.state()) {
      case QuestUpdate.ACCEPTED -> tell("accepts the quest " + update.quest());
      case QuestUpdate.FAILED -> tell("fails the quest " + update.quest());
      case QuestUpdate.CLOSED -> {
        closedQuests.add(update.quest());
        tell("closes the quest " + update.quest());
      }
      default -> {}
    }
  }

  private String nameOf(int actor) {
    return input.world().actors().find(actor).map(KnownActor::name).orElse("someone");
  }
}
