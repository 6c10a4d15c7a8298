package dsotool.emulator.pc.world;

import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.map.MapContents;
import dsotool.db.map.Placed;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the client's files say stands on a running map, as the map's events switch it on and off.
 */
public final class Scene {
  private final MapState state;
  private final MapContents contents;
  private final int level;
  private final Set<String> running = new LinkedHashSet<>();
  private final Map<Placed, Integer> ids = new HashMap<>();
  private GameMap present;

  Scene(MapState state, MapAccess access, int level) {
    this.state = state;
    this.level = level;
    contents = state.data().maps().contents(access.map());
    present = contents.at(access, level, running);
  }

  public GameMap present() {
    return present;
  }

  /** The same for all difficulties and events. */
  public MapContents contents() {
    return contents;
  }

  /** The level that the instance was made for. */
  public int level() {
    return level;
  }

  /** In lower case. */
  public Set<String> runningEvents() {
    return Collections.unmodifiableSet(running);
  }

  /** An NPC's or a prop's id. The client files them with the actors, so they share one counter. */
  public int idOf(Placed object) {
    return ids.computeIfAbsent(object, unused -> state.ids.take());
  }

  /** The NPC that is there under this id. */
  public Optional<GameMap.Npc> npc(int id) {
    return present.npcs().stream().filter(npc -> idOf(npc) == id).findFirst();
  }

  /** Does nothing if the event is so already. */
  public void setRunning(String event, boolean runs) {
    if (runs ? running.add(event) : running.remove(event)) {
      GameMap before = present;
      present = contents.at(before.access(), level, running);
      state.map.publish(new WorldEvent.SceneChanged(state.map, event, runs, before));
    }
  }
}
