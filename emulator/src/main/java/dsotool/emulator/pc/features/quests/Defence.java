package dsotool.emulator.pc.features.quests;

import dsotool.db.map.GameMap;
import dsotool.db.map.Point;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.TaskOffer;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.pc.world.rule.CreaturePool;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.protocol.pc.value.Ticks;
import java.util.ArrayList;
import java.util.List;

/**
 * Holding ground. The real waves are unknown, so this rule is ours: stay alive beside the NPC while
 * a few of the map's creatures come, wave after wave.
 */
final class Defence {
  private static final Key<Defence> KEY = new Key<>("defence");

  private static final int WAVES = 3;
  private static final int WAVE_SECONDS = 7;
  private static final int WAVE_SIZE = 2;
  private static final double WAVE_DISTANCE = 4;
  private static final double GROUND_RADIUS = 15;

  private final Player player;
  private final GameMap.Npc npc;
  private final Quest quest;
  private final TaskOffer offer;
  private final List<Monster> kinds;
  private final List<Creature> attackers = new ArrayList<>();
  private boolean over;

  private Defence(Player player, GameMap.Npc npc, Quest quest, TaskOffer offer) {
    this.player = player;
    this.npc = npc;
    this.quest = quest;
    this.offer = offer;
    kinds = new CreaturePool(player.map().data(), player.map().definition()).ordinary;
  }

  /** One at a time. */
  static void begin(Player player, GameMap.Npc npc, Quest quest, TaskOffer offer) {
    Defence running = player.attachments().find(KEY);
    if (running == null || running.over) {
      Defence defence = new Defence(player, npc, quest, offer);
      player.attachments().put(KEY, defence);
      defence.watch(0);
    }
  }

  private void watch(int second) {
    MapInstance map = player.map();
    boolean lost =
        !player.isAlive() || player.position().distanceTo(npc.position()) > GROUND_RADIUS;
    if (lost || second == WAVES * WAVE_SECONDS) {
      over = true;
      attackers.forEach(map::dismiss);
      if (player.isPresent()) {
        new Happenings(player)
            .happen(
                quest,
                lost ? QuestEvent.Type.HOLD_GROUND_FAILED : QuestEvent.Type.HOLD_GROUND_SUCCEEDED,
                offer);
      }
      return;
    }
    for (int i = 0; second % WAVE_SECONDS == 0 && i < WAVE_SIZE && !kinds.isEmpty(); i++) {
      Monster kind = kinds.get(map.random().nextInt(kinds.size()));
      Point from = map.terrain().nearest(npc.position());
      Point at =
          map.terrain()
              .walk(from, Ground.ahead(from, map.random().nextDouble(2 * Math.PI), WAVE_DISTANCE));
      Targets.spawn(map, kind, map.levelOf(kind), at).ifPresent(attackers::add);
    }
    map.after(Ticks.PER_SECOND, () -> watch(second + 1));
  }
}
