package dsotool.captures.page;

import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.actor.NewNpc;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.item.NewItem;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.NewRemotePlayer;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.pc.value.WireUnits;
import dsotool.protocol.text.Printable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a command puts on the top-down plot. */
final class Marks {
  private Marks() {}

  /** {@code [kind, actor, x, z, label]}, with no place if it happens wherever the actor stands. */
  static @Nullable List<@Nullable Object> of(Part part) {
    Object value = part.value();
    if (value instanceof Move move) {
      // These count from the map's origin, which the page works out from the arrival.
      return ReportTable.row(
          "move", part.actor(), WireUnits.world(move.x(), 0), WireUnits.world(move.z(), 0), "");
    }
    if (value instanceof NewPlayer player) {
      return at("self", part, player.position(), player.name());
    }
    if (value instanceof NewRemotePlayer player) {
      return at("player", part, player.position(), player.name());
    }
    if (value instanceof NewMonster monster) {
      return at("creature", part, monster.position(), monster.template());
    }
    if (value instanceof NewNpc npc) {
      return at("npc", part, npc.position(), npc.template());
    }
    if (value instanceof Kill kill) {
      return at("kill", part, kill.position(), "");
    }
    if (value instanceof NewItem drop) {
      return at("loot", part, drop.item().position(), drop.item().template());
    }
    return value instanceof Hit hit
        ? ReportTable.row("hit", part.actor(), null, null, String.valueOf(hit.damage()))
        : null;
  }

  private static @Nullable List<@Nullable Object> at(
      String kind, Part part, Vec3 place, String label) {
    return Float.isFinite(place.x()) && Float.isFinite(place.z())
        ? ReportTable.row(
            kind, part.actor(), place.x(), place.z(), Printable.escape(Findings.shortened(label)))
        : null;
  }
}
