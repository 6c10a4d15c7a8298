package dsotool.emulator.pc.world;

import dsotool.db.map.MapAccess;
import dsotool.db.map.MapInfo;
import dsotool.db.template.BodyShape;
import dsotool.db.template.Item;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.ItemIds;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Stats;
import dsotool.protocol.pc.value.Look;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A character on a map. */
public final class Player extends Actor {
  /**
   * What a character brings to a map.
   *
   * @param andermant its account's balance
   */
  public record Sheet(
      int characterId,
      String name,
      Look look,
      PlayerClass playerClass,
      Parts parts,
      int andermant) {}

  final ViewListener view;
  final PlayerOwner owner;
  final Subscriptions inView = new Subscriptions();
  final MoveCheck moves;

  /** With itself. */
  int playersInView;

  private final Sheet sheet;
  private final ItemIds itemIds;
  private final Wallet wallet;
  private final Attachments attachments = new Attachments();
  private final Map<Key<?>, Consumer<Stats>> statSources = new LinkedHashMap<>();
  private Parts parts;
  private int level;

  Player(MapInstance map, int id, Sheet sheet, Spot spot, ViewListener view, PlayerOwner owner) {
    super(
        map,
        id,
        Team.PLAYERS,
        spot,
        Stats.of(sheet.playerClass(), sheet.parts().get(Career.KEY).level()));
    this.sheet = sheet;
    this.view = view;
    this.owner = owner;
    parts =
        sheet
            .parts()
            .with(Inventory.KEY, sheet.parts().get(Inventory.KEY).renumbered(sheet.characterId()));
    level = parts.get(Career.KEY).level();
    itemIds = new ItemIds(sheet.characterId(), parts.get(Inventory.KEY).toSave());
    wallet = new Wallet(this, sheet.andermant());
    moves = new MoveCheck(this);
  }

  public int characterId() {
    return sheet.characterId();
  }

  /** How many other players its client is shown. */
  public int playersInView() {
    return playersInView - 1;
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

  /** All that is saved of it. */
  public Parts parts() {
    return parts;
  }

  public <T> T get(Key<T> part) {
    return parts.get(part);
  }

  /** For a feature's own part. The core's parts have operations below. */
  public <T> void set(Key<T> part, T value) {
    parts = parts.with(part, value);
  }

  public Attachments attachments() {
    return attachments;
  }

  public Wallet wallet() {
    return wallet;
  }

  @Override
  public int level() {
    return level;
  }

  public long experience() {
    return get(Career.KEY).experience();
  }

  /** A new level also fills health and resource. */
  public void advance(int newLevel, long experience) {
    int before = level;
    level = newLevel;
    set(Career.KEY, new Career(level, experience));
    if (level != before) {
      map().publish(new WorldEvent.LevelChanged(this, before));
    }
    map().publish(new WorldEvent.ExperienceChanged(this, level != before));
    if (level != before) {
      restat();
      if (isAlive()) {
        restore();
        vitalsChanged();
      }
    }
  }

  public Inventory inventory() {
    return get(Inventory.KEY);
  }

  /** Applies a change unless it is empty or would put on gear that the player cannot wear. */
  public boolean changeInventory(Function<Inventory, Optional<Inventory>> change) {
    Inventory before = inventory();
    List<Inventory.Worn> wornBefore = before.worn();
    Optional<Inventory> after =
        change
            .apply(before)
            .filter(
                changed ->
                    changed.worn().stream()
                        .allMatch(worn -> wornBefore.contains(worn) || canWear(worn.template())));
    after.ifPresent(changed -> set(Inventory.KEY, changed));
    map().publish(new WorldEvent.InventoryChanged(this, before));
    return after.isPresent();
  }

  public int newItemId() {
    return itemIds.next(inventory()::usesId);
  }

  public boolean canWear(Item template) {
    return template.classes().contains(playerClass().charClass())
        && template.requiredLevel() <= level();
  }

  /** Adds or replaces something that modifies the numbers of its class and level, such as gear. */
  public void setStatSource(Key<?> name, Consumer<Stats> source) {
    statSources.put(name, source);
    restat();
  }

  /** An empty {@code entry} is the map's usual one. */
  public void travelTo(MapAccess destination, String entry) {
    owner.travel(destination, entry);
  }

  /** The map on which it respawns for nothing. */
  public MapAccess town() {
    MapInfo here = map().definition().info();
    return here.hub()
        ? MapAccess.plain(here)
        : KnownMaps.find(map().data(), get(Location.KEY).town()).orElse(map().context().startMap());
  }

  @Override
  void vitalsChanged() {
    map().publish(new WorldEvent.VitalsChanged(this));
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

  private void restat() {
    baseStats = Stats.of(playerClass(), level);
    statSources.values().forEach(source -> source.accept(baseStats));
    refreshStats();
    tellListeners(ActorListener::changedLook);
  }
}
