package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.FreePlay;
import dsotool.bot.pc.play.QuestGuide;
import dsotool.db.GameData;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Tier;
import dsotool.emulator.store.Store;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Strict bots play quests that they know only from the data. */
class StoryTest {
  @TempDir Path data;

  @Test
  void everyClassFinishesTheSamplesStory() {
    try (PcTestServer pc = new PcTestServer(data)) {
      assertThat(play(pc, 4))
          .allSatisfy(
              bot -> {
                assertThat(bot.problem()).isNull();
                assertThat(bot.quests())
                    .hasSize(9)
                    .startsWith("s01-moss")
                    .contains("s07-sundial", "s02-watch");
              });
      assertThat(play(pc, 1))
          .singleElement()
          .matches(bot -> bot.problem() == null && bot.quests().isEmpty());
    }
  }

  static LongStream seeds() {
    return LongStream.range(0, 50);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aBotFinishesARandomChain(long seed) {
    RandomChains chain = new RandomChains(seed);
    try (PcTestServer pc =
        new PcTestServer(data, PcSettings.defaults(PcTestServer.sampleWithQuests(chain.xml())))) {
      Bot.Report bot = play(pc, 1).get(0);

      assertThat(bot.problem()).as(chain.xml()).isNull();
      assertThat(bot.quests()).isEqualTo(chain.ids());
    }
  }

  @Test
  void aBotSaysWhereItIsStuckAndGoesOnToTheNextQuest() {
    String quests =
        """
        <Quest id='shut-in' giver='s01_old_forager' goal='s07_gardener'/>
        <Quest id='other' level='2' giver='s06_warden'/>
        """;
    try (PcTestServer pc =
        new PcTestServer(data, PcSettings.defaults(PcTestServer.sampleWithQuests(quests)))) {
      Bot.Report bot = play(pc, 1).get(0);

      assertThat(bot.stuck())
          .containsExactly(
              new Bot.Stuck(
                  "shut-in", "s06_start_burrow", "find an open way to s07_walled_garden"));
      assertThat(bot.problem()).contains("shut-in");
      assertThat(bot.quests()).containsExactly("other");
    }
  }

  @Test
  void aCharacterOfTheReleasedStoreKeepsItsBarsAndPlaysTheStory() throws IOException {
    Files.copy(Project.released(Store.FILE_NAME), data.resolve(Store.FILE_NAME));
    try (PcTestServer pc = new PcTestServer(data)) {
      TestPlayer ann = pc.player(1001).enterAs("Ann", CharClass.WARRIOR);
      assertThat(ann.world().bars()).hasSize(10);
      assertThat(ann.world().exits())
          .anyMatch(exit -> exit.name().equals("hollow_to_hub") && exit.active() == 1);
      ann.logOut();

      CompletableFuture<Bot.Report> bot = start(pc, 1001, "Ann");
      pc.network.runUntil(bot::isDone, Duration.ofHours(1));

      assertThat(bot.join().problem()).isNull();
      assertThat(bot.join().quests()).hasSize(9);
    }
  }

  private static List<Bot.Report> play(PcTestServer pc, int count) {
    List<CompletableFuture<Bot.Report>> bots =
        IntStream.rangeClosed(1, count)
            .mapToObj(number -> start(pc, number, Bot.nameOf(number)))
            .toList();
    pc.network.runUntil(
        () -> bots.stream().allMatch(CompletableFuture::isDone), Duration.ofHours(1));
    return bots.stream().map(bot -> bot.getNow(null)).toList();
  }

  private static CompletableFuture<Bot.Report> start(PcTestServer pc, int account, String name) {
    GameData game = pc.server.pc().orElseThrow().settings().data();
    Launch launch =
        new Launch(
            pc.server.address(Tier.LOGIN),
            null,
            account,
            TestPlayer.ANY_SESSION,
            Launch.Dialects.of(ClientBuild.NEWEST),
            game);
    return FreePlay.startQuests(
        new Bot(pc.network, launch, account, name, line -> {}), Duration.ZERO, QuestGuide.of(game));
  }
}
