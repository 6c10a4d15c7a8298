package dsotool.db.quest;

import dsotool.db.template.Catalog;
import dsotool.db.template.CharClass;
import dsotool.db.template.Template;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** All the quests of a client, indexed so that no happening has to look through them. */
public final class QuestBook {
  /** A row of {@code _Template_Chapter}. */
  public record Chapter(String id, String act) implements Template {}

  private final Catalog<Quest> quests;
  private final Catalog<Chapter> chapters;
  private final Map<String, List<Quest>> byGiver = new HashMap<>();
  private final Map<String, List<Quest>> byStartSignal = new HashMap<>();
  private final Map<String, List<Quest>> byChapter = new HashMap<>();
  private final Map<String, List<Quest>> byAskedItem = new HashMap<>();

  /** Of two quests with one Id, the first counts. */
  public QuestBook(List<Quest> all, List<Chapter> chapters) {
    Set<String> seen = new HashSet<>();
    quests = new Catalog<>(all.stream().filter(quest -> seen.add(quest.key())).toList());
    this.chapters = new Catalog<>(chapters);
    for (Quest quest : quests.all()) {
      if (quest.terms().released()) {
        add(byGiver, quest.giver(), quest);
        add(byChapter, quest.chapter(), quest);
        if (quest.giver().isEmpty()) {
          quest.startSignals().forEach(signal -> add(byStartSignal, signal, quest));
        }
      }
      for (Task task : quest.tasks()) {
        task.offers()
            .forEach(
                offer ->
                    offer
                        .items()
                        .forEach(item -> add(byAskedItem, item.toLowerCase(Locale.ROOT), quest)));
      }
    }
  }

  public List<Quest> all() {
    return quests.all();
  }

  public List<String> ids() {
    return quests.ids();
  }

  public Optional<Quest> find(String id) {
    return quests.find(id);
  }

  public Catalog<Chapter> chapters() {
    return chapters;
  }

  /** The released ones, like the next two. */
  public List<Quest> givenBy(String npc) {
    return byGiver.getOrDefault(npc.toLowerCase(Locale.ROOT), List.of());
  }

  public List<Quest> startedBy(String signal) {
    return byStartSignal.getOrDefault(signal, List.of());
  }

  public List<Quest> inChapter(Chapter chapter) {
    return byChapter.getOrDefault(chapter.id().toLowerCase(Locale.ROOT), List.of());
  }

  /** The quests in which this item is handed over or shown. */
  public List<Quest> askingFor(String item) {
    return byAskedItem.getOrDefault(item.toLowerCase(Locale.ROOT), List.of());
  }

  /** A required quest that the file lacks is passed over, or it would lock this one for ever. */
  public boolean hasRequired(Quest quest, Predicate<String> isClosed) {
    List<String> known =
        quest.terms().required().stream().filter(id -> find(id).isPresent()).toList();
    return known.isEmpty()
        || (quest.terms().requiresAll()
            ? known.stream().allMatch(isClosed)
            : known.stream().anyMatch(isClosed));
  }

  /** By class, level and the quests that are closed, whose keys {@code isClosed} takes. */
  public boolean admits(Quest quest, CharClass charClass, int level, Predicate<String> isClosed) {
    Quest.Terms terms = quest.terms();
    return terms.released()
        && terms.classes().contains(charClass)
        && terms.levels().contains(level)
        && hasRequired(quest, isClosed);
  }

  private static void add(Map<String, List<Quest>> index, String key, Quest quest) {
    if (!key.isEmpty()) {
      index.computeIfAbsent(key, unused -> new ArrayList<>()).add(quest);
    }
  }
}
