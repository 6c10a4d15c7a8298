package dsotool.cli.db;

import dsotool.cli.io.Json;
import dsotool.db.check.QuestSurvey;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.Task;
import dsotool.db.quest.TaskOffer;
import dsotool.db.quest.Titles;
import dsotool.db.template.CharClass;
import dsotool.db.template.LevelRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a quest into words, and into JSON. */
record QuestFacts(Titles titles, QuestSurvey survey) {
  static final List<String> HEADINGS =
      List.of("ID", "TYPE", "LEVEL", "TITLE", "WHY IT CANNOT BE FINISHED");

  List<String> row(Quest quest) {
    return List.of(
        quest.id(),
        words(quest.type()),
        Integer.toString(quest.level()),
        titles.of(quest),
        survey.obstacleTo(quest).orElse(""));
  }

  Map<String, @Nullable Object> summary(Quest quest) {
    return Json.object(
        "id", quest.id(),
        "title", titles.of(quest),
        "type", words(quest.type()),
        "level", quest.level(),
        "obstacle", survey.obstacleTo(quest).orElse(null));
  }

  Map<String, @Nullable Object> details(Quest quest) {
    Map<String, @Nullable Object> json = summary(quest);
    json.putAll(
        Json.object(
            "chapter", quest.chapter(),
            "giver", quest.giver(),
            "goal", quest.goal(),
            "terms", terms(quest),
            "gifts", quest.gifts().stream().map(QuestFacts::describe).toList(),
            "tasks", quest.tasks().stream().map(task -> details(quest, task)).toList(),
            "rewards", rewards(quest)));
    return json;
  }

  List<List<String>> lines(Quest quest) {
    List<List<String>> lines = new ArrayList<>();
    BiConsumer<String, List<String>> add =
        (label, texts) -> {
          List<String> said = texts.stream().filter(text -> !text.isEmpty()).toList();
          IntStream.range(0, said.size())
              .forEach(i -> lines.add(List.of(i == 0 ? label : "", said.get(i))));
        };
    add.accept(
        "quest",
        List.of(
            quest.id() + " (" + words(quest.type()) + ", level " + quest.level() + ")",
            titles.of(quest)));
    add.accept("chapter", List.of(quest.chapter()));
    add.accept("given by", List.of(quest.giver()));
    add.accept("handed in to", List.of(quest.goal()));
    add.accept("terms", terms(quest));
    add.accept("comes with", quest.gifts().stream().map(QuestFacts::describe).toList());
    for (Task task : quest.tasks()) {
      String title = titles.of(quest, task);
      List<String> texts = new ArrayList<>();
      texts.add(
          task.title()
              + (title.isEmpty() ? "" : ": " + title)
              + (task.target() > 1 ? " (" + task.target() + " times)" : ""));
      texts.add(labelled("after ", before(quest, task), " and "));
      texts.add(labelled("on ", task.maps(), " or "));
      texts.addAll(steps(quest, task));
      add.accept("task " + task.number(), texts);
    }
    add.accept("rewards", rewards(quest));
    add.accept(
        "result",
        List.of(
            survey
                .obstacleTo(quest)
                .map(why -> "It cannot be finished: " + why + ".")
                .orElse("It can be finished.")));
    return lines;
  }

  private Map<String, @Nullable Object> details(Quest quest, Task task) {
    return Json.object(
        "number", task.number(),
        "name", task.title(),
        "title", titles.of(quest, task),
        "target", task.target(),
        "after", before(quest, task),
        "maps", task.maps(),
        "steps", steps(quest, task));
  }

  private static List<String> before(Quest quest, Task task) {
    return task.after().stream().map(number -> quest.tasks().get(number).title()).toList();
  }

  private static List<String> terms(Quest quest) {
    Quest.Terms terms = quest.terms();
    return Stream.of(
            terms.levels().min() > 1 ? "from level " + terms.levels().min() : "",
            terms.levels().max() < LevelRange.UNLIMITED
                ? "up to level " + terms.levels().max()
                : "",
            forClasses(terms.classes()).strip(),
            labelled("after ", terms.required(), terms.requiresAll() ? " and " : " or "),
            labelled("during ", terms.events(), " or "),
            labelled("starts on the signal ", quest.startSignals(), " or "),
            quest.boundToMap() ? "ends on leaving the map" : "",
            quest.repetition() == Quest.Repetition.NEVER
                ? ""
                : "can be repeated " + words(quest.repetition()),
            quest.deletable() ? "can be cancelled" : "")
        .filter(text -> !text.isEmpty())
        .toList();
  }

  private static List<String> steps(Quest quest, Task task) {
    return task.events().isEmpty()
        ? List.of("encounter " + quest.goal())
        : task.events().stream().map(event -> describe(task, event)).toList();
  }

  private static String describe(Task task, QuestEvent event) {
    return words(event.type())
        + task.offer(event.value()).map(QuestFacts::describe).orElse(" " + event.value())
        + labelled(
            ", which drops ", event.drops().stream().map(QuestFacts::describe).toList(), " and ")
        + labelled(
            ", which brings ",
            event.spawns().stream().map(QuestEvent.Summons::creature).toList(),
            " and ")
        + (event.fails() ? ", which fails the quest" : "");
  }

  private static String describe(TaskOffer offer) {
    return labelled(": ", offer.subjects(), ", ")
        + labelled(", with " + offer.amount() + " of ", offer.items(), " or ")
        + (offer.kind() == TaskOffer.Kind.PAY
            ? ", " + offer.amount() + " " + offer.currency()
            : "");
  }

  private static String describe(QuestEvent.Drop drop) {
    return drop.amount()
        + " "
        + drop.item()
        + (drop.chance() < 1 ? " (" + Math.round(100 * drop.chance()) + "%)" : "");
  }

  private static List<String> rewards(Quest quest) {
    return quest.rewards().stream()
        .filter(reward -> !reward.value().equals("0"))
        .map(reward -> describe(reward) + forClasses(reward.classes()))
        .toList();
  }

  private static String describe(Quest.Reward reward) {
    return switch (reward.kind()) {
      case XP -> reward.value() + " experience";
      case DYNAMIC_XP -> reward.value() + "% of a level's experience";
      case VC -> reward.value() + " copper";
      case RC -> reward.value() + " andermant";
      case LOOT -> reward.amount() + " " + reward.value();
      case STATUS_EFFECT -> "the effect " + reward.value();
      case OTHER -> reward.value() + ", which this server does not give";
    };
  }

  private static String forClasses(Set<CharClass> classes) {
    return classes.size() == CharClass.values().length
        ? ""
        : labelled(" for a ", classes.stream().sorted().map(CharClass::id).toList(), " or ");
  }

  private static String labelled(String label, List<String> names, String separator) {
    return names.isEmpty() ? "" : label + String.join(separator, names);
  }

  private static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
