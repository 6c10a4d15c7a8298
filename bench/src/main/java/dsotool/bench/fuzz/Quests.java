package dsotool.bench.fuzz;

import dsotool.db.quest.QuestBook;
import dsotool.db.quest.QuestReader;
import dsotool.db.quest.Titles;
import java.util.List;

/** A quest file, or a locale file. Each says what is wrong with it, and throws nothing. */
public final class Quests {
  private Quests() {}

  public static void fuzzerTestOneInput(byte[] input) {
    new QuestBook(QuestReader.read(input, problem -> {}), List.of());
    new Titles().add(input);
  }
}
