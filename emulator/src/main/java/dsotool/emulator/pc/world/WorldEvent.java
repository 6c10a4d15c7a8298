package dsotool.emulator.pc.world;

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
