package dsotool.db.check;

import dsotool.db.GameData;
import dsotool.db.quest.Guard;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.Task;
import dsotool.db.quest.TaskOffer;
import dsotool.db.template.Item;
import dsotool.db.template.Levels;
import dsotool.db.template.Ware;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Why quests cannot be finished on this server. It looks at what the data holds, and not at whether
 * a map's script lets a player get there; a bot can try that.
 */
public final class QuestSurvey {
  private final GameData data;
  private final Whereabouts places;
  private final Set<String> signals = new HashSet<>();
  private final Set<String> mapEvents = new HashSet<>();
  private final Set<String> followUps = new HashSet<>();
  private final Set<String> obtainable = new HashSet<>();
  private final Map<String, String> obstacles = new HashMap<>();

  public QuestSurvey(GameData data, Whereabouts places) {
    this.data = data;
    this.places = places;
    data.maps().scripts().signals().forEach(signal -> signals.add(signal.id()));
    data.maps().scripts().events().forEach(event -> mapEvents.add(event.id()));
    List<Quest> quests = data.quests().all();
    for (Quest quest : quests) {
      quest.tasks().forEach(task -> signals.addAll(task.endSignals()));
      followUps.addAll(quest.followUps());
    }
    sources().forEach(item -> obtainable.add(item.toLowerCase(Locale.ROOT)));
    quests.forEach(
        quest -> ownObstacle(quest).ifPresent(reason -> obstacles.put(quest.key(), reason)));
    followRequirements();
  }

  /** Empty for a quest that can be finished. */
  public Optional<String> obstacleTo(Quest quest) {
    return Optional.ofNullable(obstacles.get(quest.key()));
  }

  public boolean canHappen(Quest quest, QuestEvent event) {
    return obstacleTo(quest, event).isEmpty();
  }

  public long finishable() {
    return (long) data.quests().all().size() - obstacles.size();
  }

  private Stream<String> sources() {
    return Stream.of(
            data.quests().all().stream().flatMap(Quest::drops).map(QuestEvent.Drop::item),
            data.quests().all().stream()
                .flatMap(quest -> quest.rewards().stream())
                .map(Quest.Reward::value),
            data.market().vendors().all().stream()
                .filter(vendor -> !places.ofShop(vendor.id()).isEmpty())
                .flatMap(vendor -> vendor.wares().stream())
                .filter(Ware::hasPrice)
                .flatMap(ware -> ware.item().map(Item::id).stream()),
            data.workshop().recipes().all().stream().map(recipe -> recipe.product().item().id()),
            data.items().all().stream()
                .filter(item -> item.finding().ordinary() || item.isSupply())
                .map(Item::id))
        .flatMap(Function.identity());
  }

  /** Grows the set of those that can be reached, so a circle of requirements stays outside it. */
  private void followRequirements() {
    Set<String> reached = new HashSet<>();
    List<Quest> waiting = new ArrayList<>(data.quests().all());
    waiting.removeIf(quest -> obstacles.containsKey(quest.key()));
    int before;
    do {
      before = waiting.size();
      waiting.removeIf(
          quest -> data.quests().hasRequired(quest, reached::contains) && reached.add(quest.key()));
    } while (waiting.size() < before);
    for (Quest quest : waiting) {
      String first =
          quest.terms().required().stream()
              .filter(id -> !reached.contains(id) && data.quests().find(id).isPresent())
              .findFirst()
              .orElseThrow();
      obstacles.put(quest.key(), "it requires " + first + ", which cannot be finished");
    }
  }

  private Optional<String> ownObstacle(Quest quest) {
    Quest.Terms terms = quest.terms();
    if (!terms.released()) {
      return Optional.of("it is switched off, or only for some regions");
    }
    if (!terms.events().isEmpty() && Collections.disjoint(terms.events(), mapEvents)) {
      return Optional.of(
          "it needs the event " + terms.events().get(0) + ", which this server does not run");
    }
    if (terms.levels().min() > Levels.PLAYER_CAP
        || Collections.disjoint(terms.classes(), data.classes().keySet())) {
      return Optional.of("no character has its level and class");
    }
    if (quest.giver().isEmpty()
        && Collections.disjoint(quest.startSignals(), signals)
        && !(quest.startSignals().isEmpty() && followUps.contains(quest.key()))) {
      return Optional.of("it has no giver, and no signal of the server starts it");
    }
    return Stream.of(quest.giver(), quest.goal())
        .filter(npc -> !npc.isEmpty())
        .flatMap(npc -> missingNpc(List.of(npc)).stream())
        .findFirst()
        .or(() -> taskObstacle(quest));
  }

  private Optional<String> taskObstacle(Quest quest) {
    Set<Integer> open = new HashSet<>();
    for (int round = 0; round < quest.tasks().size(); round++) {
      quest.tasks().stream()
          .filter(task -> open.containsAll(task.after()))
          .forEach(task -> open.add(task.number()));
    }
    for (Task task : quest.tasks()) {
      Optional<String> obstacle =
          open.contains(task.number())
              ? obstacleTo(quest, task)
              : Optional.of("it waits for a task that waits for it");
      if (obstacle.isPresent()) {
        return Optional.of("task " + task.title() + ": " + obstacle.get());
      }
    }
    return Optional.empty();
  }

  /** It needs one event that can happen, and one for each counter that it waits for. */
  private Optional<String> obstacleTo(Quest quest, Task task) {
    if (task.events().isEmpty()) {
      return quest.goal().isEmpty() ? Optional.of("it waits for nothing") : Optional.empty();
    }
    Optional<String> obstacle =
        unlessAnyCanHappen(
            quest,
            task.events().stream().filter(event -> !event.fails()).toList(),
            "it can only fail");
    for (Guard guard : task.guards()) {
      boolean fromTask =
          quest.tasks().stream()
              .flatMap(other -> other.returns().stream())
              .anyMatch(each -> each.counter().equals(guard.counter()));
      if (obstacle.isEmpty() && guard.has() && guard.amount() > 0 && !fromTask) {
        obstacle =
            unlessAnyCanHappen(
                quest,
                quest.events().filter(event -> event.raises(guard.counter())).toList(),
                "nothing raises its counter " + guard.counter());
      }
    }
    return obstacle;
  }

  private Optional<String> unlessAnyCanHappen(Quest quest, List<QuestEvent> events, String ifNone) {
    if (events.stream().anyMatch(event -> canHappen(quest, event))) {
      return Optional.empty();
    }
    return events.isEmpty() ? Optional.of(ifNone) : obstacleTo(quest, events.get(0));
  }

  private Optional<String> obstacleTo(Quest quest, QuestEvent event) {
    String value = event.value();
    return switch (event.type()) {
      case KILL -> missingCreature(List.of(value));
      case ENCOUNTER -> missingNpc(List.of(value));
      case TRIGGER -> unless(!places.ofTrigger(value).isEmpty(), "no map has the trigger " + value);
      case COLLECT -> missingDrop(quest, value);
      case CRAFTING ->
          unless(
              data.workshop().recipes().all().stream().anyMatch(recipe -> recipe.isCalled(value)),
              "there is no recipe " + value);
      case VICTORY, BATTLE ->
          unless(
              data.social().arenas().stream().anyMatch(arena -> arena.id().equalsIgnoreCase(value)),
              "this server has no arena " + value);
      case OTHER -> Optional.of("it waits for an unknown kind of event");
      default ->
          quest.tasks().stream()
              .flatMap(task -> task.offer(value).stream())
              .findFirst()
              .map(this::obstacleTo)
              .orElse(Optional.of("it has no offer " + value));
    };
  }

  private Optional<String> obstacleTo(TaskOffer offer) {
    List<String> subjects = offer.subjects();
    Optional<String> absent =
        switch (offer.kind()) {
          case SWITCH ->
              unless(
                  subjects.stream().anyMatch(prop -> !places.ofProp(prop).isEmpty()),
                  "no map has the prop " + String.join(" or ", subjects));
          case CLEAR_REGION -> missingCreature(subjects);
          case PAY ->
              missingNpc(subjects)
                  .or(
                      () ->
                          unless(
                              offer.price().isPresent(),
                              "its currency " + offer.currency() + " is unknown"));
          default -> missingNpc(subjects);
        };
    return absent.or(
        () ->
            unless(
                offer.items().isEmpty()
                    || offer.items().stream()
                        .anyMatch(
                            item ->
                                data.items().find(item).isPresent()
                                    && obtainable.contains(item.toLowerCase(Locale.ROOT))),
                "nothing gives the item " + String.join(" or ", offer.items())));
  }

  private Optional<String> missingDrop(Quest quest, String item) {
    List<QuestEvent> droppers =
        quest
            .events()
            .filter(
                event ->
                    event.type() != QuestEvent.Type.COLLECT
                        && event.drops().stream()
                            .anyMatch(drop -> drop.item().equals(item) && drop.chance() > 0))
            .toList();
    boolean found =
        quest.gifts().stream().anyMatch(gift -> gift.item().equals(item))
            || (droppers.isEmpty()
                && data.items()
                    .find(item)
                    .filter(each -> each.finding().ordinary() || each.isSupply())
                    .isPresent());
    return found
        ? Optional.empty()
        : unlessAnyCanHappen(quest, droppers, "nothing drops the item " + item);
  }

  private Optional<String> missingNpc(List<String> names) {
    return unless(
        names.stream().anyMatch(name -> !places.ofNpc(name).isEmpty()),
        "no map has the NPC " + String.join(" or ", names));
  }

  private Optional<String> missingCreature(List<String> names) {
    return unless(
        names.stream()
            .anyMatch(
                name ->
                    data.monsters().find(name).filter(monster -> !monster.isTrap()).isPresent()),
        "there is no creature " + String.join(" or ", names));
  }

  private static Optional<String> unless(boolean fine, String obstacle) {
    return fine ? Optional.empty() : Optional.of(obstacle);
  }
}
