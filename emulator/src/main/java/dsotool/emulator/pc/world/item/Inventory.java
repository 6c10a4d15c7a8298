package dsotool.emulator.pc.world.item;

import dsotool.db.template.Catalog;
import dsotool.db.template.Item;
import dsotool.emulator.pc.world.key.Key;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All of a character's items. Each change gives a new inventory or nothing, so none is ever half
 * done: no two items share a cell, and no item is without a place.
 */
public final class Inventory {
  /** An item that is worn, with its template and the slots that it fills. */
  public record Worn(OwnedItem item, Item template, List<Integer> slots) {
    /** The first of them. */
    public int slot() {
      return slots.get(0);
    }
  }

  public static final Key<Inventory> KEY = new Key<>("inventory");

  private final Catalog<Item> templates;
  private final Room room;
  private final SortedMap<Integer, Held> byId;

  /** Items that this client's data does not have. They are kept for data that does. */
  private final List<Held> shelved;

  private Inventory(
      Catalog<Item> templates, Room room, SortedMap<Integer, Held> byId, List<Held> shelved) {
    this.room = room;
    this.templates = templates;
    this.byId = byId;
    this.shelved = shelved;
  }

  /** Takes saved items back. One whose place no longer suits it goes into the bag, or overflows. */
  public static Inventory restore(Catalog<Item> templates, Room room, List<Held> saved) {
    Predicate<Held> known = held -> templates.find(held.item().template()).isPresent();
    Inventory inventory =
        new Inventory(
            templates, room, new TreeMap<>(), saved.stream().filter(known.negate()).toList());
    List<OwnedItem> homeless = new ArrayList<>();
    for (Held held : saved.stream().filter(known).toList()) {
      if (inventory.suits(held.item(), held.place())
          && inventory.inTheWay(held.item(), held.place()).isEmpty()) {
        inventory = inventory.with(held.item(), held.place());
      } else {
        homeless.add(held.item());
      }
    }
    for (OwnedItem item : homeless) {
      inventory = inventory.with(item, inventory.freeCell(Storage.BAG).orElse(Place.OVERFLOW));
    }
    return inventory;
  }

  /** What the player can see, by id. */
  public Collection<Held> held() {
    return Collections.unmodifiableCollection(byId.values());
  }

  /** Everything that must be saved. */
  public List<Held> toSave() {
    return Stream.concat(byId.values().stream(), shelved.stream()).toList();
  }

  /** The same items, with ids for the next map. */
  public Inventory renumbered(int characterId) {
    return restore(templates, room, ItemIds.renumber(characterId, toSave()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Inventory same
        && room.equals(same.room)
        && byId.equals(same.byId)
        && shelved.equals(same.shelved);
  }

  @Override
  public int hashCode() {
    return byId.hashCode();
  }

  public Room room() {
    return room;
  }

  /** With one more step of cells in the bag or the bank, if there is one. */
  public Optional<Inventory> upgraded(Storage storage) {
    return room.upgraded(storage).map(larger -> new Inventory(templates, larger, byId, shelved));
  }

  /** Takes up to so many out of the bag, of the items that pass the test together. */
  public Inventory withoutSome(Predicate<OwnedItem> test, int most) {
    Inventory result = this;
    int left = most;
    for (Held held : inBag(test)) {
      int taken = Math.min(left, held.item().amount());
      result = result.withAmount(held, held.item().amount() - taken);
      left -= taken;
    }
    return result;
  }

  public long countInBag(Predicate<OwnedItem> test) {
    return inBag(test).stream().mapToLong(held -> held.item().amount()).sum();
  }

  private List<Held> inBag(Predicate<OwnedItem> test) {
    return byId.values().stream().filter(held -> held.isInBag() && test.test(held.item())).toList();
  }

  public Optional<Held> find(int id) {
    return Optional.ofNullable(byId.get(id));
  }

  public boolean usesId(int id) {
    return byId.containsKey(id) || shelved.stream().anyMatch(held -> held.item().id() == id);
  }

  public Item templateOf(OwnedItem item) {
    return templates.find(item.template()).orElseThrow();
  }

  /** By slot. */
  public List<Worn> worn() {
    return byId.values().stream()
        .filter(held -> held.place().storage() == Storage.WORN)
        .sorted(Comparator.comparingInt(held -> held.place().cell()))
        .map(
            held ->
                new Worn(
                    held.item(),
                    templateOf(held.item()),
                    filledBy(held).stream().map(Place::cell).toList()))
        .toList();
  }

  /**
   * Into the bag. A stack that has room for all of it joins it, under the new id, as on the live
   * service. Otherwise it takes the lowest free cell.
   */
  public Optional<Inventory> add(OwnedItem item) {
    int fullest = GearSlots.stackLimit(templateOf(item)) - item.amount();
    return inBag(other -> other.template().equals(item.template()) && other.amount() <= fullest)
        .stream()
        .findFirst()
        .map(
            stack ->
                without(stack.item().id())
                    .with(
                        item.with(item.id(), item.amount() + stack.item().amount()), stack.place()))
        .or(() -> freeCell(Storage.BAG).map(cell -> with(item, cell)));
  }

  public Optional<Inventory> addAll(List<OwnedItem> items) {
    Optional<Inventory> result = Optional.of(this);
    for (OwnedItem item : items) {
      result = result.flatMap(inventory -> inventory.add(item));
    }
    return result;
  }

  /** Puts a changed item in the place of the one with its id. */
  public Optional<Inventory> update(OwnedItem item) {
    return find(item.id()).map(held -> with(item, held.place()));
  }

  public Optional<Inventory> destroy(int id) {
    return find(id).map(held -> without(id));
  }

  /** Nothing if the stack is smaller. */
  public Optional<Inventory> useUp(int id, int amount) {
    return find(id)
        .filter(held -> held.item().amount() >= amount)
        .map(held -> withAmount(held, held.item().amount() - amount));
  }

  /** Into the lowest free cell of a storage that is not the body. */
  public Optional<Inventory> put(int id, Storage storage) {
    return without(id).freeCell(storage).flatMap(cell -> move(id, cell));
  }

  /** Into a slot that suits it: a free one, else that of {@code replaced}, else the first. */
  public Optional<Inventory> equip(int id, int replaced) {
    return find(id)
        .flatMap(
            held -> {
              List<Place> choices =
                  GearSlots.choicesFor(templateOf(held.item())).stream().map(Place::worn).toList();
              Optional<Place> named = find(replaced).map(Held::place).filter(choices::contains);
              return named
                  .or(
                      () ->
                          choices.stream()
                              .filter(slot -> inTheWay(held.item(), slot).isEmpty())
                              .findFirst())
                  .or(() -> choices.stream().findFirst())
                  .flatMap(slot -> move(id, slot));
            });
  }

  /** Whatever is there swaps places with it, or failing that goes into the bag. */
  public Optional<Inventory> move(int id, Place to) {
    Held moving = byId.get(id);
    if (moving == null || !suits(moving.item(), to)) {
      return Optional.empty();
    }
    List<Held> displaced = inTheWay(moving.item(), to);
    Inventory result = with(moving.item(), to);
    for (Held other : displaced) {
      result = result.without(other.item().id());
    }
    for (Held other : displaced) {
      boolean swaps =
          result.suits(other.item(), moving.place())
              && result.inTheWay(other.item(), moving.place()).isEmpty();
      Optional<Place> home = swaps ? Optional.of(moving.place()) : result.freeCell(Storage.BAG);
      if (home.isEmpty()) {
        return Optional.empty();
      }
      result = result.with(other.item(), home.get());
    }
    return Optional.of(result);
  }

  /** Moves as much of a stack as fits onto another of the same kind. */
  public Optional<Inventory> merge(int id, int ontoId) {
    Held source = byId.get(id);
    Held target = byId.get(ontoId);
    if (source == null
        || target == null
        || id == ontoId
        || !source.item().template().equals(target.item().template())) {
      return Optional.empty();
    }
    int moved =
        Math.min(
            source.item().amount(),
            GearSlots.stackLimit(templateOf(target.item())) - target.item().amount());
    return moved <= 0
        ? Optional.empty()
        : Optional.of(
            withAmount(source, source.item().amount() - moved)
                .withAmount(target, target.item().amount() + moved));
  }

  /** Both halves get new ids, as the client expects. */
  public Optional<Inventory> split(int id, int staying, Place restAt, IntSupplier newIds) {
    return find(id)
        .filter(
            held ->
                staying > 0
                    && staying < held.item().amount()
                    && restAt.storage() != Storage.WORN
                    && room.has(restAt)
                    && occupant(restAt).isEmpty())
        .map(
            held ->
                without(id)
                    .with(held.item().with(newIds.getAsInt(), staying), held.place())
                    .with(
                        held.item().with(newIds.getAsInt(), held.item().amount() - staying),
                        restAt));
  }

  /** Closes the bag's gaps, and puts like with like. */
  public Inventory sorted() {
    Inventory result = this;
    int cell = 0;
    for (OwnedItem item :
        byId.values().stream()
            .filter(held -> held.place().storage() == Storage.BAG)
            .map(Held::item)
            .sorted(Comparator.comparing(OwnedItem::template))
            .toList()) {
      result = result.with(item, new Place(Storage.BAG, cell++));
    }
    return result;
  }

  private boolean suits(OwnedItem item, Place place) {
    return room.has(place)
        && (place.storage() != Storage.WORN
            || GearSlots.choicesFor(templateOf(item)).contains(place.cell()));
  }

  private List<Held> inTheWay(OwnedItem item, Place place) {
    return GearSlots.filledBy(templateOf(item), place).stream()
        .flatMap(cell -> occupant(cell).stream())
        .filter(other -> other.item().id() != item.id())
        .distinct()
        .toList();
  }

  public Optional<Held> occupant(Place cell) {
    return byId.values().stream()
        .filter(held -> held.place().storage() == cell.storage() && filledBy(held).contains(cell))
        .findFirst();
  }

  private List<Place> filledBy(Held held) {
    return GearSlots.filledBy(templateOf(held.item()), held.place());
  }

  private Optional<Place> freeCell(Storage storage) {
    Set<Place> filled =
        byId.values().stream().flatMap(held -> filledBy(held).stream()).collect(Collectors.toSet());
    return IntStream.range(0, room.cells(storage))
        .mapToObj(cell -> new Place(storage, cell))
        .filter(cell -> !filled.contains(cell))
        .findFirst();
  }

  private Inventory withAmount(Held held, int amount) {
    int id = held.item().id();
    return amount == 0 ? without(id) : with(held.item().with(id, amount), held.place());
  }

  private Inventory with(OwnedItem item, Place place) {
    return changed(items -> items.put(item.id(), new Held(item, place)));
  }

  private Inventory without(int id) {
    return changed(items -> items.remove(id));
  }

  private Inventory changed(Consumer<SortedMap<Integer, Held>> change) {
    SortedMap<Integer, Held> copy = new TreeMap<>(byId);
    change.accept(copy);
    return new Inventory(templates, room, copy, shelved);
  }
}
