package dsotool.emulator.pc.features.pvp;

import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.social.Allowance;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Circle;
import dsotool.emulator.pc.social.Contacts;
import dsotool.emulator.pc.social.SharedStore;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.protocol.pc.command.pvp.BoardPage;
import dsotool.protocol.pc.command.pvp.BoardRank;
import dsotool.protocol.pc.command.pvp.BoardRankRequest;
import dsotool.protocol.pc.command.pvp.BoardRequest;
import dsotool.protocol.pc.command.pvp.OverallPage;
import dsotool.protocol.pc.command.pvp.OverallRank;
import dsotool.protocol.pc.command.pvp.OverallRankRequest;
import dsotool.protocol.pc.command.pvp.OverallRequest;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Answers a client's questions about the leaderboards. A row keeps its rank under any filter. */
final class LeaderboardHandler {
  private static final int PAGE = 10;

  private record Choice(int board, int start, int count, int filter, int characterClass) {}

  private record Page(int total, int start, List<Leaderboard.Line> lines) {}

  private LeaderboardHandler() {}

  static void route(CommandRouter router) {
    router.route(BoardRequest.class, Allowance.REQUESTS, LeaderboardHandler::sendBoard);
    router.route(OverallRequest.class, Allowance.REQUESTS, LeaderboardHandler::sendOverall);
    router.route(BoardRankRequest.class, Allowance.REQUESTS, LeaderboardHandler::sendBoardRank);
    router.route(
        OverallRankRequest.class,
        Allowance.REQUESTS,
        (client, request) ->
            ownLine(
                client,
                Leaderboard.ALL_TIME,
                line -> client.send(new OverallRank(request.context(), rankOf(line), 0))));
  }

  /** What the values of {@code sort} mean is unknown, so it is only echoed. */
  private static void sendBoard(PlayerClient client, BoardRequest request) {
    int board = known(request.board());
    page(
        client,
        new Choice(
            board, request.start(), request.count(), request.filter(), request.characterClass()),
        page ->
            client.send(
                new BoardPage(
                    board,
                    page.total,
                    request.context(),
                    0,
                    page.lines.stream().map(LeaderboardHandler::row).toList(),
                    page.start,
                    request.characterClass(),
                    request.sort(),
                    request.filter())));
  }

  private static void sendOverall(PlayerClient client, OverallRequest request) {
    page(
        client,
        new Choice(
            Leaderboard.ALL_TIME,
            request.start(),
            request.count(),
            request.filter(),
            request.characterClass()),
        page ->
            client.send(
                new OverallPage(
                    page.total,
                    request.context(),
                    0,
                    page.lines.stream()
                        .map(
                            line ->
                                new OverallPage.Row(
                                    line.name(), line.tally().honour(), line.rank()))
                        .toList(),
                    page.start,
                    request.filter(),
                    request.characterClass())));
  }

  private static void sendBoardRank(PlayerClient client, BoardRankRequest request) {
    int board = known(request.board());
    ownLine(
        client,
        board,
        line -> {
          Tally tally = line.map(Leaderboard.Line::tally).orElse(Tally.NONE);
          client.send(
              new BoardRank(
                  request.context(),
                  rankOf(line),
                  tally.honour(),
                  tally.kills(),
                  tally.deaths(),
                  tally.wins(),
                  tally.losses(),
                  tally.draws(),
                  board,
                  line.isPresent()));
        });
  }

  private static void ownLine(
      PlayerClient client, int board, Consumer<Optional<Leaderboard.Line>> then) {
    SharedStore.of(client.player())
        .read(caller -> Leaderboard.of(caller, board).find(caller.id()), then);
  }

  private static void page(PlayerClient client, Choice choice, Consumer<Page> then) {
    SharedStore.of(client.player()).read(caller -> page(caller, choice), then);
  }

  private static Page page(Caller caller, Choice choice) throws SQLException {
    Set<Integer> circle = new HashSet<>(Set.of(caller.id()));
    if ((choice.filter & OverallRequest.FRIENDS) != 0) {
      new Contacts(caller).list(Contacts.Kind.FRIENDS).forEach(friend -> circle.add(friend.id()));
    }
    if ((choice.filter & OverallRequest.GUILD) != 0) {
      circle.addAll(Circle.GUILD.members(caller.sql(), Circle.GUILD.of(caller.sql(), caller.id())));
    }
    boolean everybody =
        (choice.filter & OverallRequest.EVERYBODY) != 0
            || (choice.filter & (OverallRequest.FRIENDS | OverallRequest.GUILD)) == 0;
    List<Leaderboard.Line> lines =
        Leaderboard.of(caller, choice.board).lines().stream()
            .filter(line -> everybody || circle.contains(line.character()))
            .filter(
                line ->
                    choice.characterClass == OverallRequest.EVERY_CLASS
                        || choice.characterClass == line.characterClass())
            .toList();
    int count = choice.count < 1 || choice.count > PAGE ? PAGE : choice.count;
    int own = lines.stream().map(Leaderboard.Line::character).toList().indexOf(caller.id());
    int start =
        Math.max(
            0, (choice.filter & OverallRequest.OWN_PAGE) != 0 ? own - own % count : choice.start);
    return new Page(lines.size(), start, lines.stream().skip(start).limit(count).toList());
  }

  private static BoardPage.Row row(Leaderboard.Line line) {
    Tally tally = line.tally();
    return new BoardPage.Row(
        line.name(),
        line.rank(),
        tally.honour(),
        tally.wins(),
        tally.losses(),
        tally.draws(),
        tally.kills(),
        tally.deaths());
  }

  /** A player's own rank counts from 1. */
  private static int rankOf(Optional<Leaderboard.Line> line) {
    return line.map(own -> own.rank() + 1).orElse(-1);
  }

  private static int known(int board) {
    return board >= 0 && board < Leaderboard.ALL_TIME ? board : Leaderboard.ALL_TIME;
  }
}
