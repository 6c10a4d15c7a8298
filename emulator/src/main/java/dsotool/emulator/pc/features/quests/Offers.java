package dsotool.emulator.pc.features.quests;

import static java.util.Objects.requireNonNull;

import dsotool.db.map.GameMap;
import dsotool.db.map.Point;
import dsotool.db.map.Prop;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.Task;
import dsotool.db.quest.TaskOffer;
import dsotool.db.template.Price;
import dsotool.emulator.pc.world.MenuLine;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.PropOffer;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.OwnedItem;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What NPCs and props offer one player for its tasks, and the taking up of it. */
public final class Offers {
  private static final Map<TaskOffer.Kind, MenuLine.Kind> LINES =
      Map.of(
          TaskOffer.Kind.DIALOG, MenuLine.Kind.TALK,
          TaskOffer.Kind.BARTER, MenuLine.Kind.DELIVER,
          TaskOffer.Kind.PAY, MenuLine.Kind.PAY,
          TaskOffer.Kind.HOLD_GROUND, MenuLine.Kind.DEFEND);

  private record Open(QuestLog.Entry entry, Task task, TaskOffer offer) {}

  private final Player player;
  private final QuestLog log;

  public Offers(Player player) {
    this.player = player;
    log = new QuestLog(player);
  }

  /** The running quests come first, and then those that it gives. */
  void addToMenu(GameMap.Npc npc, List<MenuLine> lines) {
    for (QuestLog.Entry entry : log.running()) {
      Quest quest = entry.quest();
      boolean isTarget = entry.openTasks().stream().anyMatch(task -> mustMeet(quest, task, npc));
      if (isTarget || (entry.isComplete() && quest.goal().equalsIgnoreCase(npc.id()))) {
        lines.add(new MenuLine(MenuLine.Kind.QUEST, quest, null));
      }
      if (isTarget) {
        lines.add(new MenuLine(MenuLine.Kind.TARGET, quest, null));
      }
      open(entry)
          .filter(open -> open.offer.concerns(npc.id()) && LINES.containsKey(open.offer.kind()))
          .forEach(
              open ->
                  lines.add(
                      new MenuLine(
                          requireNonNull(LINES.get(open.offer.kind())), quest, open.offer)));
    }
    log.book().givenBy(npc.id()).stream()
        .filter(log::isAvailable)
        .forEach(quest -> lines.add(new MenuLine(MenuLine.Kind.QUEST, quest, null)));
  }

  /**
   * Each prop counts once, unless a task needs more than the map has. Then they all count again.
   */
  void addProps(Map<Prop, PropOffer> offers) {
    all(TaskOffer.Kind.SWITCH)
        .forEach(
            open -> {
              List<Prop> unused = unusedProps(open.entry.progress(), open.offer);
              PropOffer offer =
                  new PropOffer(open.entry.quest(), open.task, open.offer, hasItems(open.offer));
              (unused.isEmpty() ? propsOf(open.offer) : unused)
                  .forEach(prop -> offers.putIfAbsent(prop, offer));
            });
  }

  void useProp(Prop prop, PropOffer used) {
    Progress progress = log.find(used.quest()).orElseThrow().progress();
    Set<String> marks = new HashSet<>(progress.usedProps());
    if (unusedProps(progress, used.offer()).isEmpty()) {
      propsOf(used.offer()).forEach(each -> marks.remove(markOf(used.offer(), each)));
    }
    marks.add(markOf(used.offer(), prop));
    log.put(used.quest(), progress.withUsedProps(marks));
    takeItems(used.offer());
    player.map().publish(new QuestNews.PropUsed(player));
    new Happenings(player).happen(used.quest(), QuestEvent.Type.INTERACT, used.offer());
    player.map().publish(new WorldEvent.OffersChanged(player));
  }

  /** Takes up the offer with this id, if that NPC makes it and is near. */
  public void takeUp(TaskOffer.Kind kind, int npcId, String key) {
    GameMap.Npc npc = player.map().scene().npc(npcId).filter(player::canAddress).orElse(null);
    Supplier<Optional<Open>> find =
        () ->
            all(kind)
                .filter(
                    open ->
                        npc != null
                            && open.offer.concerns(npc.id())
                            && open.offer.id().equalsIgnoreCase(key))
                .findFirst();
    Open open = find.get().filter(found -> hasItems(found.offer)).orElse(null);
    // The client has already taken the items of a delivery out of its bag.
    if (kind == TaskOffer.Kind.BARTER && (open == null || !open.offer.takes())) {
      player.refuseInventoryChange();
    }
    if (npc == null || open == null) {
      return;
    }
    Runnable done =
        () -> new Happenings(player).happen(open.entry.quest(), kind.result(), open.offer);
    switch (kind) {
      case HOLD_GROUND -> Defence.begin(player, npc, open.entry.quest(), open.offer);
      case PAY ->
          open.offer.price().ifPresent(price -> pay(price, () -> find.get().isPresent(), done));
      default -> {
        takeItems(open.offer);
        done.run();
      }
    }
  }

  private void pay(Price price, BooleanSupplier isStillDue, Runnable done) {
    player
        .wallet()
        .buy(
            price,
            payment -> {
              if (isStillDue.getAsBoolean()) {
                payment.run();
                done.run();
              }
            },
            () -> {});
  }

  private static boolean mustMeet(Quest quest, Task task, GameMap.Npc npc) {
    return task.events().isEmpty()
        ? quest.goal().equalsIgnoreCase(npc.id())
        : task.events().stream()
            .anyMatch(
                event ->
                    event.type() == QuestEvent.Type.ENCOUNTER
                        && event.value().equalsIgnoreCase(npc.id()));
  }

  private Stream<Open> all(TaskOffer.Kind kind) {
    return log.running().stream().flatMap(Offers::open).filter(open -> open.offer.kind() == kind);
  }

  private static Stream<Open> open(QuestLog.Entry entry) {
    return entry.openTasks().stream()
        .flatMap(
            task -> entry.progress().offersOf(task).map(offer -> new Open(entry, task, offer)));
  }

  private List<Prop> propsOf(TaskOffer offer) {
    return player.map().definition().props().stream()
        .filter(prop -> prop.names().stream().anyMatch(offer::concerns))
        .toList();
  }

  private List<Prop> unusedProps(Progress progress, TaskOffer offer) {
    return propsOf(offer).stream()
        .filter(prop -> !progress.usedProps().contains(markOf(offer, prop)))
        .toList();
  }

  /** Several props share a name, and some have no Guid, so a prop goes by its place. */
  private String markOf(TaskOffer offer, Prop prop) {
    Point at = prop.position();
    return String.format(
        Locale.ROOT,
        "%s %s %.1f %.1f %.1f",
        offer.key(),
        player.map().definition().id(),
        at.x(),
        at.y(),
        at.z());
  }

  private boolean hasItems(TaskOffer offer) {
    return offer.items().isEmpty()
        || player.inventory().countInBag(item -> isWanted(item, offer)) >= offer.amount();
  }

  private void takeItems(TaskOffer offer) {
    if (offer.takes() && !offer.items().isEmpty()) {
      player.changeInventory(
          inventory ->
              Optional.of(
                  inventory.withoutSome(
                      item -> isWanted(item, offer), Math.max(0, offer.amount()))));
    }
  }

  private static boolean isWanted(OwnedItem item, TaskOffer offer) {
    return offer.items().stream().anyMatch(item.template()::equalsIgnoreCase);
  }
}
