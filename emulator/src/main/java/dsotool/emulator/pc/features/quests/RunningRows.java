package dsotool.emulator.pc.features.quests;

import dsotool.db.quest.QuestBook;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The rows of the quests that are running. */
record RunningRows(QuestBook book) implements CharacterPart<RunningQuests> {
  private static final String COUNTER = "counter";
  private static final String TASK = "task";
  private static final String PROP = "prop";

  @Override
  public Key<RunningQuests> key() {
    return RunningQuests.KEY;
  }

  @Override
  public RunningQuests initial(Identity character, PlayerClass playerClass, Instant now) {
    return new RunningQuests(Collections.emptySortedMap());
  }

  @Override
  public RunningQuests load(Sql sql, int id) throws SQLException {
    SortedMap<String, Progress> all = new TreeMap<>();
    for (Map.Entry<String, Boolean> failed :
        sql.map(
                "SELECT * FROM pc_quest WHERE character_id = ?",
                row -> row.getString("quest"),
                row -> row.getBoolean("failed"),
                id)
            .entrySet()) {
      String quest = failed.getKey();
      all.put(
          quest,
          new Progress(
              read(sql, id, quest, COUNTER),
              read(sql, id, quest, TASK).keySet(),
              read(sql, id, quest, PROP).keySet(),
              failed.getValue()));
    }
    return new RunningQuests(Collections.unmodifiableSortedMap(all));
  }

  @Override
  public void save(Sql sql, int id, RunningQuests running) throws SQLException {
    sql.update("DELETE FROM pc_quest WHERE character_id = ?", id);
    for (Map.Entry<String, Progress> each : running.byQuest().entrySet()) {
      Progress progress = each.getValue();
      sql.update("INSERT INTO pc_quest VALUES (?, ?, ?)", id, each.getKey(), progress.failed());
      for (Map.Entry<String, Integer> counter : progress.counters().entrySet()) {
        write(sql, id, each.getKey(), COUNTER, counter.getKey(), counter.getValue());
      }
      for (String task : progress.finished()) {
        write(sql, id, each.getKey(), TASK, task, 1);
      }
      for (String prop : progress.usedProps()) {
        write(sql, id, each.getKey(), PROP, prop, 1);
      }
    }
  }

  @Override
  public Stream<String> unknownIds(RunningQuests running) {
    return running.byQuest().keySet().stream().filter(quest -> book.find(quest).isEmpty());
  }

  private static Map<String, Integer> read(Sql sql, int id, String quest, String kind)
      throws SQLException {
    return sql.map(
        "SELECT * FROM pc_quest_progress WHERE character_id = ? AND quest = ? AND kind = ?",
        row -> row.getString("name"),
        row -> row.getInt("amount"),
        id,
        quest,
        kind);
  }

  private static void write(Sql sql, int id, String quest, String kind, String name, int amount)
      throws SQLException {
    sql.update(
        "INSERT INTO pc_quest_progress VALUES (?, ?, ?, ?, ?)", id, quest, kind, name, amount);
  }
}
