package dsotool.emulator.pc.view;

import dsotool.db.GameData;
import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.saved.ActionBars;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Npc;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Respawns;
import dsotool.emulator.pc.world.Spot;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.actor.ActorRequest;
import dsotool.protocol.pc.command.actor.Encounter;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.actor.NpcRequest;
import dsotool.protocol.pc.command.combat.Respawn;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.PickupItem;
import dsotool.protocol.pc.command.item.UseNamedItem;
import dsotool.protocol.pc.command.scene.PropInfo;
import dsotool.protocol.pc.command.scene.PropRequest;
import dsotool.protocol.pc.command.skill.ShiftedSkill;
import dsotool.protocol.pc.command.skill.SkillUse;
import dsotool.protocol.pc.command.skill.TargetBulletSkill;
import dsotool.protocol.pc.command.skill.TargetPointBulletSkill;
import dsotool.protocol.pc.command.skill.TargetSkill;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Bits;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** One client's player on a map: its commands go in, and each tick's batch comes out. */
public final class PlayerController {
  /** A request that names no NPC is answered for the nearest within this distance. */
  private static final double NPC_NEARNESS = 8;

  private final ClientBuild build;
  private final GameData data;
  private final MapInstance instance;
  private final Outgoing out;
  private final OwnMoves moves;
  private final PlayerStateReplicator ledger;
  private final VisibilityReplicator sight;
  private final Player player;

  /** Enters the map. Send the {@link #arrival} before anything else. */
  public PlayerController(
      Encoder encoder, GameData data, MapInstance instance, Player.Sheet sheet, Spot spot) {
    this.data = data;
    this.instance = instance;
    build = encoder.build();
    out = new Outgoing(encoder);
    sight = new VisibilityReplicator(instance, out, encoder.frame());
    ledger = new PlayerStateReplicator(build, out, this::player);
    player = instance.enter(sheet, spot, sight, ledger);
    moves = new OwnMoves(instance, out, encoder.frame(), player);
  }

  public List<Bits> arrival(String town, ActionBars bars) {
    return new Arrival(build, data, instance, player, town, bars).messages(out, ledger);
  }

  /** The answer to the client's latest Move, if it has sent one since the last call. */
  public Optional<Message> takeEcho() {
    return moves.takeEcho();
  }

  public Player player() {
    return player;
  }

  public MapInstance instance() {
    return instance;
  }

  /** Adds a command that the world has no part in. */
  public void send(Command command) {
    out.about(player.id(), command);
  }

  /** What there is to send. Ask {@code withMoves} only at the end of a tick; without, they wait. */
  public Optional<Bits> takeBatch(boolean withMoves) {
    sight.finishTick(withMoves);
    return out.take();
  }

  /** False if the command is none of the world's. */
  public boolean handle(Command command) {
    if (command instanceof Move move) {
      moves.receive(move);
    } else if (command instanceof SkillUse use) {
      cast(use);
    } else if (command instanceof ActorRequest request) {
      sight.describe(request.target());
    } else if (command instanceof NpcRequest request) {
      answerNpc(request.target());
    } else if (command instanceof Encounter encounter) {
      answerNpc(encounter.target());
    } else if (command instanceof PropRequest) {
      send(new PropInfo(List.of()));
    } else if (command instanceof PickupItem pickup) {
      instance.possessions().pickUp(player, pickup.item());
    } else if (command instanceof InventoryRequest request) {
      ItemWishes.carryOut(request, player, instance.possessions());
    } else if (command instanceof UseNamedItem use) {
      instance.possessions().useNamed(player, use.template());
    } else if (command instanceof Respawn respawn && (respawn.atEntry() || respawn.onSpot())) {
      instance
          .afterlife()
          .respawn(player, respawn.atEntry() ? Respawns.Way.AT_ENTRY : Respawns.Way.ON_THE_SPOT);
    } else {
      return false;
    }
    return true;
  }

  private void answerNpc(int id) {
    ToDoubleFunction<Npc> distance = npc -> player.position().distanceTo(npc.placed().position());
    instance.npcs().stream()
        .filter(npc -> id == 0 ? distance.applyAsDouble(npc) <= NPC_NEARNESS : npc.id() == id)
        .min(Comparator.comparingDouble(distance))
        .ifPresent(npc -> out.about(npc.id(), ActorCommands.servicesOf(npc)));
  }

  private void cast(SkillUse use) {
    int target = 0;
    List<Vec3> points = List.of();
    if (use instanceof TargetSkill aimed) {
      target = aimed.target();
    } else if (use instanceof TargetBulletSkill aimed) {
      target = aimed.target();
    } else if (use instanceof ShiftedSkill aimed) {
      points = aimed.points();
    } else if (use instanceof TargetPointBulletSkill aimed) {
      points = aimed.points();
    }
    Vec3 last = points.isEmpty() ? null : points.get(points.size() - 1);
    Optional<Skill> skill = data.skills().find(use.base().skill());
    if (skill.isPresent() && Float.isFinite(use.base().aim()) && (last == null || isOnAMap(last))) {
      float heading = (float) Math.IEEEremainder(use.base().aim(), 2 * Math.PI);
      instance.cast(
          player,
          skill.get(),
          heading,
          target,
          last == null ? null : new Point(last.x(), last.y(), last.z()));
    }
  }

  /** False for NaN too, which must never become a position. */
  private static boolean isOnAMap(Vec3 point) {
    return Math.abs(point.x()) + Math.abs(point.y()) + Math.abs(point.z()) < 1e6;
  }
}
