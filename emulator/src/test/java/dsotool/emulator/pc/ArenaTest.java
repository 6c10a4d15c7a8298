package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.FreePlay;
import dsotool.bot.pc.play.TeamPlay;
import dsotool.emulator.Server;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.combat.ShowDeathDialog;
import dsotool.protocol.pc.command.pvp.AbortMatchQueue;
import dsotool.protocol.pc.command.pvp.BoardPage;
import dsotool.protocol.pc.command.pvp.BoardRank;
import dsotool.protocol.pc.command.pvp.BoardRankRequest;
import dsotool.protocol.pc.command.pvp.BoardRequest;
import dsotool.protocol.pc.command.pvp.HonorPointsChanged;
import dsotool.protocol.pc.command.pvp.JoinBattlegroundResponse;
import dsotool.protocol.pc.command.pvp.JoinMatchQueue;
import dsotool.protocol.pc.command.pvp.JoinMatchQueueInfo;
import dsotool.protocol.pc.command.pvp.JoinMatchQueueResponse;
import dsotool.protocol.pc.command.pvp.LeavePvp;
import dsotool.protocol.pc.command.pvp.MatchMakingInfo;
import dsotool.protocol.pc.command.pvp.OverallPage;
import dsotool.protocol.pc.command.pvp.OverallRequest;
import dsotool.protocol.pc.command.pvp.PvpMatchInfo;
import dsotool.protocol.pc.command.pvp.PvpMatchOver;
import dsotool.protocol.pc.command.pvp.PvpMatchStart;
import dsotool.protocol.pc.command.quest.QuestUpdate;
import dsotool.protocol.pc.command.session.Notice;
import dsotool.protocol.pc.command.social.BuddyList;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaTest {
  private static final String RING = "s08_duel_ring";
  private static final Command ACCEPT = new JoinBattlegroundResponse(0, 0, true, 0, 0);

  @TempDir Path data;

  @Test
  void twoBotsPlayAMatchToItsEndAndTheLeaderboardChanges() {
    List<String> told = new ArrayList<>();
    try (PcTestServer pc = new PcTestServer(data)) {
      assertThat(board(pc.enter("Cid"), 0).rows()).isEmpty();
      List<CompletableFuture<Bot.Report>> runs = new ArrayList<>();
      for (int number = 1; number <= 2; number++) {
        Launch launch = pc.launchOfBot(number);
        Bot bot = new Bot(pc.network, launch, number, Bot.nameOf(number), told::add);
        TeamPlay.duel(bot);
        runs.add(
            FreePlay.start(
                bot, Duration.ZERO, Duration.ZERO, false, 0, new SplittableRandom(1), null));
      }
      pc.network.runUntil(
          () -> runs.stream().allMatch(CompletableFuture::isDone), Duration.ofMinutes(20));
      assertThat(runs).map(run -> run.getNow(null).problem()).containsOnlyNulls();
    }
    try (PcTestServer pc = new PcTestServer(data)) {
      TestPlayer cid = pc.enter("Cid");
      List<BoardPage.Row> rows = board(cid, 0).rows();

      assertThat(rows)
          .extracting(BoardPage.Row::rank, BoardPage.Row::wins, BoardPage.Row::losses)
          .containsExactly(tuple(0, 1, 0), tuple(1, 0, 1));
      assertThat(told)
          .contains(
              rows.get(0).name() + " wins the match", rows.get(1).name() + " loses the match");
      assertThat(board(cid, 1).rows()).isEmpty();
      assertThat(board(cid, 2).rows()).isEqualTo(rows);
      cid.send(new BuddyList(BuddyList.ADD, 0, rows.get(1).name(), false))
          .send(new OverallRequest(0, 10, 0, OverallRequest.FRIENDS, OverallRequest.EVERY_CLASS));
      assertThat(cid.last(OverallPage.class).rows())
          .containsExactly(new OverallPage.Row(rows.get(1).name(), rows.get(1).honour(), 1));
    }
  }

  @Test
  void playersOfTwoTiersMeetAndTheRoundsRunInTheLiveOrder() {
    PcSettings oneBlow = PcTestServer.world(Content.NONE, new Tuning(0, null, 0, null, 5000, null));
    try (PcTestServer pc = new PcTestServer(data, oneBlow)) {
      TestPlayer ann = pc.enter("Ann");
      try (Server unused = pc.start(data, oneBlow, List.of(Tier.MAP))) {
        TestPlayer bob = pc.enter("Bob");
        pc.operate("quest Ann start s02-duel");
        meet(0, List.of(ann, bob));
        ann.until(() -> !ann.heard(PvpMatchStart.class).isEmpty());
        assertThat(ann.commandNames())
            .containsSubsequence(
                "SetBattlegroundId",
                "PvpMatchDescription",
                "NewPlayer",
                "PvpMatchInfo",
                "PvpMatchCountdown",
                "ForceTransform",
                "Revive",
                "Notice",
                "PvpMatchStart");
        assertThat(ann.heard(Notice.class))
            .extracting(Notice::type, notice -> notice.params().get(0).number())
            .containsExactly(tuple(28, 1), tuple(5, 3), tuple(5, 2), tuple(5, 1));

        ann.until(
            () -> {
              ann.world().match().enemies().forEach(ann.input::attack);
              return ann.world().match().result().isPresent();
            });

        assertThat(ann.last(HonorPointsChanged.class).honour())
            .isEqualTo(2 * 55 + 2 * 27 + 2 * 5 + 110);
        assertThat(bob.last(HonorPointsChanged.class).honour()).isEqualTo(2 * 55);
        assertThat(bob.heard(ShowDeathDialog.class)).isEmpty();
        assertThat(ann.last(QuestUpdate.class).state()).isEqualTo(QuestUpdate.FINISHED);
        assertThat(bob.send(new LeavePvp(true)).arriveOn(PcTestServer.HOLLOW).self().isDead())
            .isFalse();
      }
    }
  }

  @Test
  void leavingLosesTheMatchAndNobodyComesBackToTheArena() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");
      TestPlayer bob = pc.enter("Bob");
      meet(0, List.of(ann, bob));

      bob.pass(10).client.quit();

      assertThat(ann.pass(5).last(PvpMatchOver.class).winner())
          .isEqualTo(ann.world().arrival().standing().team());
      TestPlayer again = pc.enter("Bob");
      assertThat(again.world().map()).isEqualTo(PcTestServer.HOLLOW);
      assertThat(again.send(new BoardRankRequest(0, 0)).last(BoardRank.class))
          .extracting(BoardRank::rank, BoardRank::losses, BoardRank::honour)
          .containsExactly(2, 1, 0);
    }
  }

  @Test
  void aMatchNeedsAnOfferAndEveryonesConsent() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann").send(new JoinMatchQueue(0, 2, 0));
      assertThat(ann.last(JoinMatchQueueResponse.class).accepted()).isFalse();
      assertThat(ann.last(MatchMakingInfo.class).event()).isEqualTo(4);

      ann.send(new JoinMatchQueue(0, 0, 0)).send(ACCEPT);
      TestPlayer bob =
          pc.enter("Bob").send(new JoinMatchQueue(0, 0, 0)).pass(1).send(ACCEPT).pass(40);

      assertThat(ann.last(MatchMakingInfo.class).event())
          .as("she never answered the offer")
          .isEqualTo(4);
      assertThat(bob.last(JoinMatchQueueInfo.class).queued()).isOne();
      assertThat(
              bob.send(new AbortMatchQueue(0, false, List.of(), true))
                  .pass(1)
                  .last(MatchMakingInfo.class)
                  .event())
          .isEqualTo(2);
      assertThat(bob.world().map()).isEqualTo(PcTestServer.HOLLOW);
    }
  }

  @ParameterizedTest
  @CsvSource({"10, 0", "4, 60"})
  void aGroupQueuesAsOneTeam(int count, int secondsWaited) {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      List<TestPlayer> players =
          IntStream.range(0, count).mapToObj(number -> pc.enter("Player" + number)).toList();
      TestPlayer leader = players.get(0).invite(players.get(count - 1));
      assertThat(
              leader.send(new JoinMatchQueue(0, 0, 1)).pass(1).last(MatchMakingInfo.class).event())
          .isEqualTo(5);
      long start = pc.network.scheduler().nowMillis();

      meet(1, players);

      assertThat((pc.network.scheduler().nowMillis() - start) / 1000)
          .isBetween((long) secondsWaited, secondsWaited + 25L);
      assertThat(leader.pass(8).last(PvpMatchInfo.class).teams())
          .allSatisfy(team -> assertThat(team.players()).hasSize(count / 2))
          .anySatisfy(
              team ->
                  assertThat(team.players())
                      .map(PvpMatchInfo.Fighter::name)
                      .contains("Player0", "Player" + (count - 1)));
    }
  }

  /** One who is in a group is brought by its leader. */
  private static void meet(int mode, List<TestPlayer> players) {
    players.stream()
        .filter(player -> player.group().members().isEmpty() || player.group().isLeader())
        .forEach(player -> player.send(new JoinMatchQueue(0, mode, 1)));
    players.forEach(player -> player.until(() -> player.world().match().takeOffer().isPresent()));
    players.forEach(player -> player.send(ACCEPT));
    players.forEach(player -> player.arriveOn(RING));
  }

  private static BoardPage board(TestPlayer player, int board) {
    return player
        .send(
            new BoardRequest(
                board, 0, 10, 0, OverallRequest.EVERYBODY, OverallRequest.EVERY_CLASS, 0))
        .last(BoardPage.class);
  }
}
