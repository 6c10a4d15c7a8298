package dsotool.bot.pc.model;

import dsotool.bot.Violation;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.item.DiscardItem;
import dsotool.protocol.pc.command.item.InventoryInfo;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.ItemUpdate;
import dsotool.protocol.pc.command.item.NewItem;
import dsotool.protocol.pc.value.Capacity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A client's items: those that it owns, where each is, and those on the ground. */
public final class ClientInventory {
  private Capacity capacity;
  private boolean stated;

  /** The client files items by the low half of their ids. */
  private final Map<Integer, Integer> idsBySlot = new HashMap<>();

  private final Set<Integer> slotsOfLastMap;
  private final Map<Integer, ItemRecord> owned = new LinkedHashMap<>();
  private final Map<Integer, Integer> amounts = new HashMap<>();
  private final Map<Integer, ItemRecord> onGround = new LinkedHashMap<>();
  private final Map<Integer, Integer> bagCells = new LinkedHashMap<>();
  private final Map<Integer, List<Integer>> wornSlots = new LinkedHashMap<>();

  /** The last map's items may still be registered. */
  ClientInventory(Capacity capacity, @Nullable ClientInventory onLastMap) {
    slotsOfLastMap = onLastMap == null ? Set.of() : Set.copyOf(onLastMap.idsBySlot.keySet());
    this.capacity = capacity;
  }

  public List<ItemRecord> owned() {
    return List.copyOf(owned.values());
  }

  public List<ItemRecord> inBag() {
    return owned.values().stream().filter(item -> bagCells.containsKey(item.id())).toList();
  }

  public List<ItemRecord> onGround() {
    return List.copyOf(onGround.values());
  }

  public int amountOf(int id) {
    return amounts.getOrDefault(id, 0);
  }

  /** How many of these templates the bag holds together. */
  public int countInBag(List<String> templates) {
    return inBag().stream()
        .filter(item -> templates.stream().anyMatch(item.template()::equalsIgnoreCase))
        .mapToInt(item -> amountOf(item.id()))
        .sum();
  }

  /** -1 for an item that is not in the bag. */
  public int cellOf(int id) {
    return bagCells.getOrDefault(id, -1);
  }

  /** None for an item that is not worn. */
  public List<Integer> slotsOf(int id) {
    return wornSlots.getOrDefault(id, List.of());
  }

  public int freeCells() {
    return capacity.bagCells() - bagCells.size();
  }

  void apply(Command command) {
    if (command instanceof InventoryInfo info) {
      restate(info);
    } else if (command instanceof ItemUpdate update) {
      Violation.unless(
          amounts.replace(update.item(), update.amount()) != null,
          () -> "an update names the unknown item " + update.item());
      checkSockets(update.sockets(), update.gems());
    } else if (command instanceof NewItem drop) {
      int id = drop.item().id();
      register(id);
      Violation.unless(
          !owned.containsKey(id) && onGround.put(id, drop.item()) == null,
          () -> "two items have the id " + id);
    } else if (command instanceof DiscardItem discard) {
      Violation.unless(
          onGround.remove(discard.item()) != null,
          () -> "the discarded item " + discard.item() + " is not on the ground");
    }
  }

  private void restate(InventoryInfo info) {
    Violation.unless(
        stated || info.capacity().equals(capacity),
        () -> "the inventory's capacity differs from the arrival's");
    stated = true;
    capacity = info.capacity();
    info.removed().forEach(owned::remove);
    info.removed().forEach(amounts::remove);
    for (ItemRecord item : info.items()) {
      register(item.id());
      checkSockets(item.sockets(), item.gems());
      owned.put(item.id(), item);
      amounts.put(item.id(), item.amount());
    }
    List<Integer> placed = new ArrayList<>(info.overflow());
    placed.addAll(info.invisible());
    placed.addAll(info.ingredients());
    placed.addAll(checkCells("bag", info.bag(), capacity.bagCells()));
    placed.addAll(checkCells("extra bag", info.extraBag(), capacity.extraBagCells()));
    placed.addAll(checkCells("bank", info.bank(), capacity.bankCells()));
    placed.addAll(checkCells("extra bank", info.extraBank(), capacity.extraBankCells()));
    checkCells(
        "equipment",
        info.equipment().stream()
            .flatMap(
                worn ->
                    worn.slots().stream().map(slot -> new InventoryInfo.Pair(worn.item(), slot)))
            .toList(),
        Byte.MAX_VALUE);
    info.equipment().forEach(worn -> placed.add(worn.item()));
    for (int id : owned.keySet()) {
      Violation.unless(placed.remove((Object) id), () -> "item " + id + " has no place");
    }
    Violation.unless(
        placed.isEmpty(), () -> "item " + placed.get(0) + " is placed twice, or has no record");

    bagCells.clear();
    info.bag().forEach(pair -> bagCells.put(pair.item(), pair.value()));
    wornSlots.clear();
    info.equipment().forEach(worn -> wornSlots.put(worn.item(), worn.slots()));
  }

  private static void checkSockets(int sockets, List<String> gems) {
    Violation.unless(
        sockets == gems.size(),
        () -> "an item has " + sockets + " sockets and " + gems.size() + " gem entries");
  }

  private void register(int id) {
    Integer holder = idsBySlot.put(id & 0xFFFF, id);
    Violation.unless(
        !slotsOfLastMap.contains(id & 0xFFFF),
        () -> "item " + id + " takes the slot of one on the last map");
    Violation.unless(
        holder == null
            || holder == id
            || !(owned.containsKey(holder) || onGround.containsKey(holder)),
        () -> "items " + holder + " and " + id + " share a slot");
  }

  /** The slots of the body in which something is worn. */
  public Set<Integer> filledSlots() {
    return wornSlots.values().stream().flatMap(List::stream).collect(Collectors.toSet());
  }

  /** Returns the items that are placed there. */
  private static List<Integer> checkCells(String store, List<InventoryInfo.Pair> pairs, int size) {
    Set<Integer> filled = new HashSet<>();
    for (InventoryInfo.Pair pair : pairs) {
      int cell = pair.value();
      Violation.unless(cell >= 0 && cell < size, () -> "cell " + cell + " is outside the " + store);
      Violation.unless(filled.add(cell), () -> "two items share cell " + cell + " of the " + store);
    }
    return pairs.stream().map(InventoryInfo.Pair::item).toList();
  }
}
