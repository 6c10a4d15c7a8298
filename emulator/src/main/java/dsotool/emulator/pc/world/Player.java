package dsotool.emulator.pc.world;

import dsotool.db.map.MapAccess;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Placed;
import dsotool.db.sheet.Basis;
import dsotool.db.sheet.Source;
import dsotool.db.template.BodyShape;
import dsotool.db.template.Item;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.ItemFactory;
import dsotool.emulator.pc.world.item.ItemIds;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.protocol.pc.value.Look;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A character on a map. */
public final class Player extends Actor {
  /**
   * What a character brings to a map.
   *
   * @param andermant its account's balance
   */
  public record Arrival(
      int characterId,
      String name,
      Look look,
      PlayerClass playerClass,
      Parts parts,
      int andermant,
      Ties ties) {}

  final ViewListener view;
  final PlayerOwner owner;
  final Subscriptions inView = new Subscriptions();
  final MoveCheck moves;

  /** With itself. */
  int playersInView;

  /** No resource returns before this tick. */
  int resourcePausedUntil;

  private final Arrival arrival;
  private final ItemIds itemIds;
  private final Wallet wallet;
  private final Company company;
  private final Map<Key<?>, List<Source>> sources = new LinkedHashMap<>();
  private final Drops drops = new Drops(this);
  private QuestStanding standing = QuestStanding.NONE;
  private Parts parts;
  private int level;

  Player(
      MapInstance map, int id, Arrival arrival, Spot spot, ViewListener view, PlayerOwner owner) {
    super(map, id, Team.PLAYERS, spot, basisOf(map, arrival.playerClass(), arrival.parts()));
    this.arrival = arrival;
    this.view = view;
    this.owner = owner;
    Inventory saved = arrival.parts().get(Inventory.KEY);
    parts = arrival.parts().with(Inventory.KEY, saved.renumbered(arrival.characterId()));
    level = parts.get(Career.KEY).level();
    itemIds = new ItemIds(arrival.characterId(), parts.get(Inventory.KEY).toSave());
    wallet = new Wallet(this, arrival.andermant());
    company = new Company(this, arrival.ties());
    moves = new MoveCheck(this);
  }

  public int characterId() {
    return arrival.characterId();
  }

  /** How many other players its client is shown. */
  public int playersInView() {
    return playersInView - 1;
  }

  public String name() {
    return arrival.name();
  }

  public Look look() {
    return arrival.look();
  }

  public PlayerClass playerClass() {
    return arrival.playerClass();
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

  public Company company() {
    return company;
  }

  /** Nothing harms it for so many ticks from now. */
  public void protectFor(int ticks) {
    protectedUntil = map().tick() + ticks;
  }

  /** Uses the first item that it carries and that passes the test. */
  public void useItem(Predicate<OwnedItem> test) {
    inventory().held().stream()
        .filter(held -> !held.isBanked() && test.test(held.item()))
        .findFirst()
        .map(
            held -> new WorldEvent.ItemUsed(this, inventory().templateOf(held.item()), held.item()))
        .filter(used -> isAlive() && canWear(used.template()))
        .ifPresent(map()::publish);
  }

  public Drops drops() {
    return drops;
  }

  public QuestStanding standing() {
    return standing;
  }

  public void setStanding(QuestStanding source) {
    standing = source;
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

  /** The wire holds experience in 32 bits, and the client may read them as signed. */
  public void gainExperience(long amount) {
    long total = Math.min(Integer.MAX_VALUE, experience() + amount);
    advance(Math.max(level, playerClass().levels().reachedWith(total).number()), total);
  }

  /** Whether it is alive, and near enough to speak to or trade with someone who stands there. */
  public boolean canAddress(Placed other) {
    return isAlive() && position.distanceTo(other.position()) <= Rules.TALKING_RANGE;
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
    return changeInventory(change, () -> {});
  }

  /** {@code alongWith} runs only if the change is made, before the client hears that it is over. */
  public boolean changeInventory(
      Function<Inventory, Optional<Inventory>> change, Runnable alongWith) {
    Inventory before = inventory();
    Optional<Inventory> after =
        change
            .apply(before)
            .filter(changed -> changed.worn().stream().allMatch(worn -> mayWear(worn, before)));
    if (after.isPresent()) {
      set(Inventory.KEY, after.get());
      map().publish(new WorldEvent.InventoryChanged(this, before));
      alongWith.run();
    }
    map().publish(new WorldEvent.InventorySettled(this, before));
    return after.isPresent();
  }

  /** Puts the client right, which has already shown the change that it asked for. */
  public void refuseInventoryChange() {
    changeInventory(inventory -> Optional.empty());
  }

  /** Makes items that are meant for this player. */
  public ItemFactory itemFactory() {
    return new ItemFactory(
        map().data(),
        playerClass().charClass(),
        this::newItemId,
        map().random(),
        map().context().calendar());
  }

  public int newItemId() {
    return itemIds.next(inventory()::usesId);
  }

  public boolean canWear(Item template) {
    return template.classes().contains(playerClass().charClass())
        && template.requiredLevel() <= level();
  }

  /** Adds or replaces something that modifies the numbers of its class and level, such as gear. */
  public void setSheetSources(Key<?> name, List<Source> added) {
    sources.put(name, added);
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
  boolean reaches(Actor target, Skill.Reach reach) {
    return Math.hypot(position.distanceTo(target.position), position.y() - target.position.y())
        <= rangeTo(target, reach) + Rules.RANGE_SLACK;
  }

  @Override
  double usualRunSpeed() {
    return playerClass().body().runSpeed();
  }

  private boolean mayWear(Inventory.Worn worn, Inventory before) {
    return (canWear(worn.template()) && !worn.item().unidentified())
        || before
            .find(worn.item().id())
            .filter(held -> held.place().storage() == Storage.WORN)
            .isPresent();
  }

  private static Basis basisOf(MapInstance map, PlayerClass playerClass, Parts parts) {
    return Basis.ofPlayer(
        map.data().sheetRules(),
        playerClass,
        parts.get(Career.KEY).level(),
        GearSlots.gripsOf(parts.get(Inventory.KEY).worn()));
  }

  private void restat() {
    rebase(
        basisOf(map(), playerClass(), parts),
        sources.values().stream().flatMap(List::stream).toList());
    tellListeners(ActorListener::changedLook);
  }
}
