package dsotool.emulator.pc.world;

import dsotool.db.template.BodyShape;
import dsotool.db.template.Item;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.ItemIds;
import dsotool.emulator.pc.world.rule.Career;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Stats;
import dsotool.protocol.pc.value.Look;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A character on a map. */
public final class Player extends Actor {

  /** What a character brings to a map. */
  public record Sheet(
      int characterId,
      String name,
      Look look,
      PlayerClass playerClass,
      Career career,
      List<Held> items) {}

  final ViewListener onlooker;
  final PlayerListener owner;
  final Subscriptions inView = new Subscriptions();
  final Map<Integer, Drop> drops = new LinkedHashMap<>();
  private final Sheet sheet;
  private final ItemIds itemIds;

  Career career;
  Inventory inventory;

  /** Creatures leave it alone until this tick. */
  int protectedUntil;

  /** The instance of the effect by which it rides or summons a mount, or 0. */
  int mount;

  Player(
      int id,
      Sheet sheet,
      Inventory inventory,
      Stats stats,
      Spot spot,
      ViewListener onlooker,
      PlayerListener owner) {
    super(id, spot.position(), spot.heading(), stats);
    this.sheet = sheet;
    this.inventory = inventory;
    this.onlooker = onlooker;
    this.owner = owner;
    career = sheet.career();
    itemIds = new ItemIds(sheet.characterId(), sheet.items());
  }

  public String name() {
    return sheet.name();
  }

  public Look look() {
    return sheet.look();
  }

  public PlayerClass playerClass() {
    return sheet.playerClass();
  }

  public Career career() {
    return career;
  }

  public Inventory inventory() {
    return inventory;
  }

  @Override
  public int level() {
    return career.level();
  }

  @Override
  double radius() {
    return BodyShape.SMALL.radius();
  }

  /** The client counts height too, and has checked the range on newer positions than ours. */
  @Override
  boolean reaches(Actor target, Skill skill) {
    return Math.hypot(position.distanceTo(target.position), position.y() - target.position.y())
        <= rangeTo(target, skill) + Rules.RANGE_SLACK;
  }

  int newItemId() {
    return itemIds.next(id -> inventory.usesId(id) || drops.containsKey(id));
  }

  boolean canWear(Item template) {
    return template.classes().contains(playerClass().charClass())
        && template.requiredLevel() <= level();
  }
}
