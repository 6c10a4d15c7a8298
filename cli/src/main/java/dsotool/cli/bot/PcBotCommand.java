package dsotool.cli.bot;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.FreePlay;
import dsotool.bot.pc.play.QuestGuide;
import dsotool.bot.pc.play.TeamPlay;
import dsotool.cli.account.PcAccounts;
import dsotool.cli.db.ClientDataOptions;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.BuildOptions;
import dsotool.cli.options.ClientProgram;
import dsotool.cli.options.DataOption;
import dsotool.db.GameData;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.saved.PcAccount;
import dsotool.emulator.store.Store;
import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.raknet.RakServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs PC bots against a server. */
@Command(
    name = "pc",
    description = "Log in, enter the world and walk; with --seconds, go on to fight.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool bot pc",
      "  dso-tool bot pc --quests",
      "  dso-tool bot pc --client-version release261_222 --count 2 --seconds 10 --exits 2",
      "  dso-tool bot pc --server 127.0.0.1:2190 --account alice --seconds 60"
    })
final class PcBotCommand implements Callable<Integer> {
  /** Beyond this many, their stories would drown each other. */
  private static final int MAX_NARRATED = 4;

  private static final Duration STAGGER = Duration.ofMillis(10);

  @Option(
      names = "--server",
      paramLabel = "HOST:PORT",
      description = "The login tier. Default: 127.0.0.1:2190.")
  String server = Address.loopback(Tier.LOGIN.defaultPort()).toString();

  @Option(names = "--count", paramLabel = "N", description = "How many bots. Default: 1.")
  int count = 1;

  @Option(names = "--seconds", paramLabel = "S", description = "How long each plays. Default: 0.")
  double seconds;

  @Option(
      names = "--exits",
      paramLabel = "N",
      description = "How many exits each takes afterwards. Default: 0.")
  int exits;

  @Option(
      names = "--clear",
      description =
          "Play each map through before leaving it: fight, use its props, and visit its triggers.")
  boolean clears;

  @Option(
      names = "--quests",
      description = "Play every quest that the character can get, and say where it gets stuck.")
  boolean quests;

  @Option(names = "--group", description = "First form groups of five, which share their dungeons.")
  boolean groups;

  @Option(
      names = "--duel",
      description = "First queue for the arena, one against one, and fight the match.")
  boolean duels;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The character; numbered if there are several. Default: Bot1, Bot2...")
  @Nullable String name;

  @Option(
      names = "--account",
      paramLabel = "NAME",
      description = "Play on this account of the store in --data, as a closed server needs.")
  @Nullable String accountName;

  @Mixin DataOption data;

  @Option(
      names = {"--account-id", "--accid"},
      paramLabel = "N",
      description = "Or give an account's id...")
  @Nullable Integer accountId;

  @Option(
      names = {"--session-id", "--sid"},
      paramLabel = "UUID",
      description = "...and its session id.")
  UUID sessionId = new UUID(0, 1);

  @Option(
      names = "--client-version",
      paramLabel = "TEXT",
      description =
          "The version that the hello names, such as release261_222. It also picks the build.")
  @Nullable String version;

  @Mixin ClientDataOptions clientData;
  @Mixin BuildOptions builds;
  @Mixin Output output;

  @Override
  public Integer call() {
    Bounds.check("--count", count, 1, RakServer.MAX_CONNECTIONS);
    Bounds.check("--exits", exits, 0, 1000);
    Duration length = Bounds.seconds("--seconds", seconds, 86_400);
    if (quests && (clears || exits > 0 || seconds > 0)) {
      throw CommandFailure.badInput(
          "--quests finds its own way, so it cannot go with --seconds, --exits or --clear.");
    }
    Address login = Servers.resolve(server, Tier.LOGIN);
    if (accountName != null) {
      useAccount(accountName);
    }
    List<Bot.Report> reports =
        play(
            login,
            length,
            Launch.Dialects.of(builds.build(version, this::ownBuild)),
            clientData.load());
    if (output.json()) {
      output.printJson(
          Json.object("ok", PcReports.allWell(reports), "bots", PcReports.toJson(reports)));
    } else {
      output.line(
          reports.stream().filter(report -> report.problem() == null).count()
              + " of "
              + count
              + " bots played and logged out; "
              + reports.stream().mapToInt(Bot.Report::kills).sum()
              + " kills, "
              + reports.stream().mapToInt(Bot.Report::deaths).sum()
              + " deaths"
              + (quests
                  ? ", "
                      + reports.stream().mapToInt(report -> report.quests().size()).sum()
                      + " quests closed."
                  : "."));
    }
    PcReports.printProblems(reports, output);
    if (reports.stream().allMatch(report -> report.characterId() == 0)) {
      output.note(
          "Check that 'dso-tool serve' runs at "
              + login
              + ", and see its log."
              + (accountId == null ? " A closed server needs --account NAME." : ""));
    }
    return PcReports.allWell(reports) ? Exit.DONE : Exit.FAILED;
  }

  /** As the server does, so that one {@code --client} makes the two agree. */
  private Optional<ClientBuild> ownBuild() {
    return clientData
        .executable()
        .flatMap(program -> ClientProgram.buildOf(program, data.folder(), line -> {}, line -> {}));
  }

  private List<Bot.Report> play(
      Address login, Duration length, Launch.Dialects dialects, GameData gameData) {
    Consumer<String> narrator = output.json() || count > MAX_NARRATED ? line -> {} : output::line;
    QuestGuide guide = quests ? QuestGuide.of(gameData) : null;
    try (Network network = new RealNetwork()) {
      Loop loop = network.newLoop("bots");
      List<Bot> bots = new ArrayList<>();
      for (int number = 1; number <= count; number++) {
        Launch launch =
            new Launch(
                login,
                null,
                accountId != null ? accountId : Bot.accountOf(number),
                new SessionId(sessionId),
                dialects,
                gameData);
        bots.add(new Bot(loop, launch, number, nameOf(number), narrator));
      }
      if (groups) {
        TeamPlay.formGroups(bots);
      }
      if (duels) {
        bots.forEach(TeamPlay::duel);
      }
      List<CompletableFuture<Bot.Report>> running = new ArrayList<>();
      for (int number = 1; number <= count; number++) {
        Bot bot = bots.get(number - 1);
        Duration delay = STAGGER.multipliedBy(number - 1L);
        running.add(
            guide != null
                ? FreePlay.startQuests(bot, delay, guide)
                : FreePlay.start(
                    bot, delay, length, clears, exits, new SplittableRandom(number), null));
      }
      return running.stream().map(CompletableFuture::join).toList();
    }
  }

  /** Names are unique across accounts, so a bot on an account of its own has that in its name. */
  private String nameOf(int number) {
    if (name != null) {
      return count == 1 ? name : name + number;
    }
    return Bot.nameOf(number) + (accountId == null ? "" : "of" + accountId);
  }

  private void useAccount(String wanted) {
    try (Store store = data.openExisting(CommandFailure::badInput)) {
      PcAccount account = PcAccounts.toPlayOn(store, wanted);
      accountId = account.id();
      sessionId = account.session().uuid();
    }
  }
}
