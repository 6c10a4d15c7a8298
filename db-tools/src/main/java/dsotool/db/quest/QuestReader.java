package dsotool.db.quest;

import dsotool.db.grammar.Tokens;
import dsotool.db.template.CharClass;
import dsotool.db.template.LevelRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Turns the elements of the quest file into quests. */
public final class QuestReader {
  private static final Function<String, Optional<Quest.Type>> TYPES =
      Tokens.vocabulary(Quest.Type.values());
  private static final Function<String, Optional<Quest.Reward.Kind>> REWARDS =
      Tokens.vocabulary(Quest.Reward.Kind.values());
  private static final Function<String, Optional<QuestEvent.Type>> EVENTS =
      Tokens.vocabulary(QuestEvent.Type.values());
  private static final Function<String, Optional<TaskOffer.Kind>> OFFERS =
      Tokens.vocabulary(TaskOffer.Kind.values());
  private static final Set<CharClass> EVERY_CLASS =
      Collections.unmodifiableSet(EnumSet.allOf(CharClass.class));

  private QuestReader() {}

  /** What cannot be read is told of, and left out. */
  public static List<Quest> read(byte[] file, Consumer<String> problem) {
    List<Quest> quests = new ArrayList<>();
    QuestPack.read(
        file,
        root -> {
          for (Element element : root.each("Quest", Function.identity())) {
            List<Element> tasks = element.each("Task", Function.identity());
            if (element.text("id").isEmpty() || tasks.size() > Quest.MAX_TASKS) {
              problem.accept(
                  "the quest '" + element.text("id") + "' has no id, or more than 16 tasks");
            } else {
              quests.add(quest(element, tasks));
            }
          }
        },
        problem);
    return quests;
  }

  private static Quest quest(Element quest, List<Element> tasks) {
    Quest.Type type = TYPES.apply(quest.text("type")).orElse(Quest.Type.LOCAL);
    int highest = (int) quest.number("maxLevel", 0);
    return new Quest(
        quest.text("id"),
        type,
        Math.max(1, (int) quest.number("level", 1)),
        quest.keys("map"),
        quest.key("chapterId"),
        quest.key("giver"),
        quest.key("goal"),
        new Quest.Terms(
            quest.flag("enabledLive", true) && quest.text("versionfilter").isEmpty(),
            new LevelRange(
                (int) quest.number("minLevel", 0), highest > 0 ? highest : LevelRange.UNLIMITED),
            classes(quest),
            quest.keys("required"),
            quest.key("requiredOperator").equals("all"),
            quest.keys("event")),
        quest.keys("startSignal"),
        quest.keys("stopSignal"),
        quest.flag("boundToMap", false),
        quest.flag("deletable", false),
        repetition(type, quest.key("repetitionType")),
        quest.keys("resets"),
        quest.keys("followup"),
        tasks(tasks),
        quest.each("Drop", QuestReader::drop),
        quest.each("Reward", QuestReader::reward));
  }

  private static Quest.Repetition repetition(Quest.Type type, String stated) {
    if (!type.name().endsWith("REPEATABLE")) {
      return Quest.Repetition.NEVER;
    }
    return switch (stated) {
      case "daily" -> Quest.Repetition.DAILY;
      case "weekly" -> Quest.Repetition.WEEKLY;
      default -> Quest.Repetition.AT_ONCE;
    };
  }

  /** Nothing, a class's name, or {@code not} and a class's name. */
  private static Set<CharClass> classes(Element element) {
    String word = element.key("class");
    if (word.isEmpty()) {
      return EVERY_CLASS;
    }
    boolean excludes = word.startsWith("not");
    EnumSet<CharClass> named = EnumSet.noneOf(CharClass.class);
    CharClass.parse(excludes ? word.replaceFirst("not[ _]?", "") : word).ifPresent(named::add);
    return excludes ? EnumSet.complementOf(named) : named;
  }

  private static List<Task> tasks(List<Element> elements) {
    List<String> titles = new ArrayList<>();
    elements.forEach(task -> titles.add(task.key("title")));
    List<Task> tasks = new ArrayList<>();
    for (Element task : elements) {
      int number = tasks.size();
      String title = titles.get(number);
      List<Integer> after =
          new ArrayList<>(task.keys("preTasks").stream().map(titles::indexOf).toList());
      after.removeIf(other -> other < 0 || other == number);
      List<TaskOffer> offers = new ArrayList<>(0);
      task.children()
          .forEach(
              child -> OFFERS.apply(child.tag()).ifPresent(kind -> offers.add(offer(kind, child))));
      tasks.add(
          new Task(
              number,
              task.text("title"),
              titles.indexOf(title) == number ? title : title + "#" + number,
              task.text("tasktype"),
              task.keys("map"),
              after,
              task.flag("group", false),
              task.keys("endSignal"),
              guards(task),
              returns(task),
              task.each("Event", QuestReader::event),
              offers));
    }
    return tasks;
  }

  private static QuestEvent event(Element event) {
    return new QuestEvent(
        EVENTS.apply(event.text("type")).orElse(QuestEvent.Type.OTHER),
        event.key("value"),
        guards(event),
        returns(event),
        event.each("Drop", QuestReader::drop),
        event.each(
            "Spawn",
            spawn ->
                new QuestEvent.Summons(
                    spawn.key("value"), spawn.key("location"), (int) spawn.number("level", 0))),
        !event.each("Failure", Element::tag).isEmpty());
  }

  private static TaskOffer offer(TaskOffer.Kind kind, Element offer) {
    return new TaskOffer(
        kind,
        offer.text("id"),
        offer.keys(
            switch (kind) {
              case SWITCH -> "prop";
              case CLEAR_REGION -> "monster";
              default -> "actor";
            }),
        Tokens.split(offer.text("item"), ";"),
        offer.amount(),
        kind == TaskOffer.Kind.SWITCH
            ? offer.flag("consume", false)
            : !offer.flag("onlyShow", false),
        offer.flag("reply", true),
        offer.key("currency"),
        guards(offer));
  }

  private static List<Guard> guards(Element parent) {
    return parent.each(
        "Guard",
        guard ->
            new Guard(!guard.key("type").equals("hasnot"), guard.key("value"), guard.amount()));
  }

  private static List<QuestEvent.Return> returns(Element parent) {
    return parent.each("Return", each -> new QuestEvent.Return(each.key("value"), each.amount()));
  }

  private static QuestEvent.Drop drop(Element drop) {
    return new QuestEvent.Drop(
        drop.key("value"), drop.amount(), drop.number("chance", 1), drop.flag("inventory", false));
  }

  private static Quest.Reward reward(Element reward) {
    return new Quest.Reward(
        REWARDS.apply(reward.text("type")).orElse(Quest.Reward.Kind.OTHER),
        reward.text("value"),
        reward.amount(),
        classes(reward),
        reward.text("rarity"),
        reward.flag("toPlayerLevel", false));
  }
}
