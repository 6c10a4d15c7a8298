package dsotool.emulator.pc.world;

import dsotool.db.map.MapAccess;
import java.util.function.Consumer;

/** What the world asks of whoever has put a player on a map. */
public interface PlayerOwner {
  /** Answers later, on the map's thread, unless the player has left by then. */
  void reserveAndermant(int amount, Consumer<Boolean> then);

  /** Takes the player to another map, once the present command or tick is over. */
  void travel(MapAccess destination, String entry);
}
