package dsotool.cli.db;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.io.TerminalProgress;
import dsotool.cli.options.DataOption;
import dsotool.db.GameData;
import dsotool.db.Nearest;
import dsotool.db.check.QuestSurvey;
import dsotool.db.check.Whereabouts;
import dsotool.db.install.ClientPaths;
import dsotool.db.load.ClientData;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestBook;
import dsotool.db.quest.Titles;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "quests",
    description = "List the client's quests, or explain one.",
    footerHeading = "%nExamples:%n",
    footer = {"  dso-tool db quests", "  dso-tool db quests s07-garden --language de"})
final class QuestsCommand implements Runnable {
  @Parameters(arity = "0..1", paramLabel = "ID", description = "The quest to explain.")
  @Nullable String id;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language of the titles. Default: en.")
  String language = "en";

  @Mixin ClientDataOptions source;
  @Mixin DataOption dataFolder;
  @Mixin Output output;

  @Override
  public void run() {
    GameData data;
    Titles titles;
    try (ClientData client = source.openForLookup();
        TerminalProgress progress = output.progress()) {
      data = client.load();
      titles = client.titles(language, progress, problem -> output.note("Passed over " + problem));
    }
    QuestBook book = data.quests();
    if (book.all().isEmpty()) {
      throw CommandFailure.failed(
          "the data has no quests. Give --client a folder that holds "
              + ClientPaths.QUESTS
              + ", or its bundle.");
    }
    QuestFacts facts = new QuestFacts(titles, new QuestSurvey(data, Whereabouts.of(data.maps())));
    if (id == null) {
      list(book.all(), facts);
    } else {
      explain(find(book, id), facts);
    }
    if (titles.isEmpty()) {
      output.note(
          "There are no titles, since no locale file of quests was found in "
              + ClientPaths.texts(language)
              + ".");
    }
  }

  private static Quest find(QuestBook book, String id) {
    return book.find(id)
        .orElseThrow(
            () ->
                CommandFailure.failed(
                    "there is no quest "
                        + id
                        + ". "
                        + Nearest.suggest(id, book.ids(), "List them with: dso-tool db quests")));
  }

  private void list(List<Quest> quests, QuestFacts facts) {
    if (output.json()) {
      output.printJson(Json.object("quests", quests.stream().map(facts::summary).toList()));
    } else {
      output.table(
          Stream.concat(Stream.of(QuestFacts.HEADINGS), quests.stream().map(facts::row)).toList());
    }
  }

  private void explain(Quest quest, QuestFacts facts) {
    if (output.json()) {
      output.printJson(facts.details(quest));
    } else {
      output.table(facts.lines(quest));
    }
  }
}
