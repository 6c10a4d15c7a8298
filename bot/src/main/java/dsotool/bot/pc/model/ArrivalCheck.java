package dsotool.bot.pc.model;

import dsotool.bot.Violation;
import dsotool.db.GameData;
import dsotool.db.map.GameMap;
import dsotool.db.map.Gated;
import dsotool.db.map.Guid;
import dsotool.db.map.MapAccess;
import dsotool.db.map.MapContents;
import dsotool.db.map.MapInfo;
import dsotool.db.map.TravelTarget;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.account.EventUpdate;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.NewNpc;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.pvp.PvpMatchDescription;
import dsotool.protocol.pc.command.pvp.PvpMatchInfo;
import dsotool.protocol.pc.command.pvp.SetBattlegroundId;
import dsotool.protocol.pc.command.scene.VariationInfo;
import dsotool.protocol.pc.command.talent.TalentPoints;
import dsotool.protocol.pc.command.travel.ExitInfo;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.value.Blanks;
import dsotool.protocol.wire.Bits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds an arrival to the order that the retail client needs. */
public final class ArrivalCheck {
  private final GameData data;
  private final GameMap map;
  private final Set<Integer> announced = new HashSet<>();
  private final Set<Guid> created = new HashSet<>();
  private final Map<Guid, GameMap.Exit> exitsBuilt = new HashMap<>();
  private final int ruleSet;
  private boolean hasMatch;
  private boolean begun;
  private boolean ready;
  private boolean sceneBuilt;
  private boolean hasTalentPoints;
  private int experience;

  /** Fails on a map that the client could not load. */
  public ArrivalCheck(GameData data, Message.MapLoad load) {
    this.data = data;
    ruleSet = load.ruleSet();
    MapAccess access =
        data.maps().resolve(load.accessId()).orElse(MapAccess.plain(MapInfo.unlisted(load.map())));
    Violation.unless(
        access.map().id().equalsIgnoreCase(load.map()),
        () -> "the access id " + load.accessId() + " is not one of " + load.map());
    Violation.unless(
        !access.map().heroic() || access.id().equalsIgnoreCase(load.accessId()),
        () -> "the heroic map " + load.map() + " is entered at difficulty 0");
    map = data.maps().load(access);
  }

  public GameMap map() {
    return map;
  }

  /** Takes one command, from the map's loading on. */
  public void apply(Addressed addressed) {
    Command command = addressed.command();
    if (command instanceof ActorsEnterVicinity entering && (!begun || ready)) {
      if (ready) {
        announced.clear();
      }
      announced.addAll(entering.actors());
    } else if (command instanceof NewPlayer player) {
      Violation.unless(
          !hasMatch || player.standing().team() != Blanks.NO_TEAM,
          () -> "the player has no team, so it can never be shown a victory");
      begun = true;
      experience = player.progress().xp();
      checkTravelBits(player.travelBits());
    } else if (command instanceof SetBattlegroundId || command instanceof PvpMatchDescription) {
      Violation.unless(
          ruleSet == SetBattlegroundId.ROUNDS,
          () -> "the arena is loaded with the rule set " + ruleSet + ", so its match is ignored");
      Violation.unless(!begun, () -> "the match is described after NewPlayer");
      hasMatch = true;
    } else if (command instanceof PvpMatchInfo) {
      Violation.unless(hasMatch, () -> "scores come for a match that was never described");
    } else if (command instanceof TalentPoints points) {
      hasTalentPoints = points.points().get(0) >= experience;
    } else if (command instanceof EventUpdate) {
      sceneBuilt = true;
    } else if (command instanceof NewNpc npc) {
      checkNpc(npc, addressed.actor());
    } else if (command instanceof VariationInfo info) {
      info.entities().forEach(entity -> created.add(guidOf(entity.guid())));
    } else if (command instanceof ExitInfo info) {
      info.exits().forEach(this::build);
    } else if (command instanceof PlayerReady) {
      Violation.unless(
          hasTalentPoints,
          () -> "the arrival has no talent points, so only the lowest skills can be used");
      checkExits();
      ready = true;
    }
  }

  private void checkTravelBits(List<Integer> words) {
    Violation.unless(
        words.size() * Integer.SIZE == TravelTarget.BITS,
        () -> "the travel targets have " + words.size() + " words, not 4");
    for (int bit = 0; bit < TravelTarget.BITS; bit++) {
      int target = bit;
      Violation.unless(
          (words.get(bit / Integer.SIZE) & 1 << bit) == 0
              || data.maps().travelTargets().stream().anyMatch(each -> each.bit() == target),
          () -> "travel target " + target + " is not live, or has no stone");
    }
  }

  private void checkNpc(NewNpc npc, int actor) {
    Violation.unless(
        announced.contains(actor),
        () -> npc.template() + " was not announced in a message before the arrival");
    Violation.unless(sceneBuilt, () -> npc.template() + " comes before EventUpdate");
    Violation.unless(
        data.maps().contents(map.info()).npcs().stream()
            .anyMatch(own -> own.object().guid().equals(guidOf(npc.guid()))),
        () -> npc.template() + " has a Guid that the client's map lacks");
  }

  /** ExitInfo only updates an exit that exists. */
  private void build(ExitInfo.Exit exit) {
    Guid guid = guidOf(exit.guid());
    GameMap.Exit own =
        data.maps().contents(map.info()).exits().stream()
            .map(Gated::object)
            .filter(each -> each.guid().equals(guid))
            .findFirst()
            .orElseThrow(
                () -> new Violation(exit.name() + " has a Guid that the client's map lacks"));
    if (!own.isVariant() || created.contains(guid)) {
      exitsBuilt.put(guid, own);
    }
  }

  private void checkExits() {
    for (GameMap.Exit exit : map.exits()) {
      long there =
          exitsBuilt.values().stream()
              .filter(built -> MapContents.standTogether(built, exit))
              .count();
      Violation.unless(there > 0, () -> "the exit " + exit.name() + " never appears");
      Violation.unless(
          there == 1, () -> "the exit " + exit.name() + " is built " + there + " times");
    }
  }

  private static Guid guidOf(Bits bits) {
    return Guid.of(bits.toByteArray());
  }
}
