package dsotool.emulator.pc.world;

import dsotool.db.map.GameMap;
import dsotool.db.map.Point;
import dsotool.db.map.Prop;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.item.Inventory;

/** Something that has happened on a map. These are the core's; a feature may have its own. */
public interface WorldEvent {
  /** One that concerns a single player, whose client can be told of it. */
  interface OfPlayer extends WorldEvent {
    Player player();
  }

  /**
   * The player is about to appear. Nobody sees it yet, and its health will be filled afterwards.
   */
  record Entering(Player player) implements OfPlayer {}

  /** The map has been made, and nobody is on it yet. This comes on the thread that loaded it. */
  record Opened(MapInstance map) implements WorldEvent {}

  /** A map event has started or ended, and the scene is now as that has it. */
  record SceneChanged(MapInstance map, String event, boolean running, GameMap before)
      implements WorldEvent {}

  /** The player has got from there to where it stands by a Move of its own. */
  record Walked(Player player, Point from) implements OfPlayer {}

  record PropUsed(Player player, Prop prop) implements OfPlayer {}

  record Killed(Actor victim, Actor killer) implements WorldEvent {}

  record CastAccepted(Player player, Skill skill) implements OfPlayer {}

  /** Its health or resource has changed without a blow. */
  record VitalsChanged(Player player) implements OfPlayer {}

  /** It comes before the {@link ExperienceChanged} that brought it. */
  record LevelChanged(Player player, int before) implements OfPlayer {}

  record ExperienceChanged(Player player, boolean newLevel) implements OfPlayer {}

  record MoneyChanged(Player player) implements OfPlayer {}

  /** It also follows a refused change, which the client has shown; {@code before} is then equal. */
  record InventoryChanged(Player player, Inventory before) implements OfPlayer {}
}
