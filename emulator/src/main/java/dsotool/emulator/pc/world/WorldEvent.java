package dsotool.emulator.pc.world;

import dsotool.db.map.GameMap;
import dsotool.db.map.Point;
import dsotool.db.map.Prop;
import dsotool.db.map.Signal;
import dsotool.db.template.Item;
import dsotool.db.template.Recipe;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

  /** What a summoned creature kills, its summoner has killed. */
  record Killed(Actor victim, Actor killer) implements WorldEvent {
    /** The players for whom it counts: none, unless the killer is a player who is still here. */
    public List<Player> credited() {
      return killer instanceof Player player && player.isPresent()
          ? player.company().sharers()
          : List.of();
    }
  }

  record ResourcePaid(Cast cast) implements WorldEvent {}

  record CastStarted(Cast cast) implements WorldEvent {}

  /** Its swing is over: it has landed, or its projectile has left. */
  record CastReleased(Cast cast) implements WorldEvent {}

  /** {@code damage} is null for a skill that does none. The victim may have died of it. */
  record SkillHit(Cast cast, Actor victim, @Nullable Damage damage) implements WorldEvent {}

  /** The actor is still alive. */
  record HealthChanged(Actor actor, double before) implements WorldEvent {}

  record SheetChanged(Actor actor) implements WorldEvent {}

  record FullyStacked(ActiveEffect effect) implements WorldEvent {}

  record LastSummonGone(Actor summoner) implements WorldEvent {}

  record PickedUp(Player player, Item template, Drop drop) implements OfPlayer {}

  record Crafted(Player player, Recipe recipe, int times, List<OwnedItem> products)
      implements OfPlayer {}

  record NpcAddressed(Player player, GameMap.Npc npc) implements OfPlayer {}

  record TriggerEntered(Player player, GameMap.Trigger trigger) implements OfPlayer {}

  /** Whoever has something for the menu of this NPC adds it to the lines. */
  record MenuWanted(Player player, GameMap.Npc npc, List<MenuLine> lines) implements OfPlayer {}

  /** The same for the props that only this player may use. */
  record PropOffersWanted(Player player, Map<Prop, PropOffer> offers) implements OfPlayer {}

  /** The answers to those two may have changed. */
  record OffersChanged(Player player) implements OfPlayer {}

  record OfferedPropUsed(Player player, Prop prop, PropOffer offer) implements OfPlayer {}

  /** Something that a signal may wait for, and that only a feature can tell. */
  record Happened(Player player, Signal.Happening what, String subject) implements OfPlayer {}

  /** By their Ids in lower case. */
  record SignalsFired(Player player, Set<String> signals) implements OfPlayer {}

  record AndermantPaid(Player player, int amount) implements OfPlayer {}

  /** What is changed of the player now is still saved. */
  record Leaving(Player player) implements OfPlayer {}

  record StickerUsed(Player player, Item template) implements OfPlayer {}

  /** {@code arena} is its row of the battlegrounds. */
  record MatchPlayed(Player player, String arena, boolean won) implements OfPlayer {}

  record ActionBarAdded(Player player) implements OfPlayer {}

  /** The player asks to use an item that it carries. */
  record ItemUsed(Player player, Item template, OwnedItem item) implements OfPlayer {}

  /** Its parts are about to be saved, so one that changes with time must be brought up to date. */
  record Saving(Player player) implements OfPlayer {}

  /** Its health or resource has changed without a blow. */
  record VitalsChanged(Player player) implements OfPlayer {}

  /** It comes before the {@link ExperienceChanged} that brought it. */
  record LevelChanged(Player player, int before) implements OfPlayer {}

  record ExperienceChanged(Player player, boolean newLevel) implements OfPlayer {}

  record MoneyChanged(Player player) implements OfPlayer {}

  record InventoryChanged(Player player, Inventory before) implements OfPlayer {}

  /** It ends each change, and also a refused one, after which {@code before} is equal. */
  record InventorySettled(Player player, Inventory before) implements OfPlayer {}
}
