package dsotool.cli.bot;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.DemoScript;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.emulator.Server;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.character.CharacterTier;
import dsotool.emulator.pc.shop.Shop;
import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.SessionId;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The PC game's part of the demo. */
final class PcDemo {

  private PcDemo() {}

  static PcSettings settings() {
    return PcSettings.defaults(ClientData.loadSample())
        .with(new CharacterTier.Settings(Duration.ZERO, Shop.DEFAULT));
  }

  static DemoResult play(Network network, Server server, Consumer<String> narrator, Output output) {
    narrator.accept(
        "Drakensang Online, in the sample world: login at " + server.address(Tier.LOGIN));
    Loop loop = network.newLoop("pc-bots");
    Launch.Dialects dialects = Launch.Dialects.of(ClientBuild.NEWEST);
    GameData data = server.pc().orElseThrow().settings().data();
    List<Bot> bots =
        IntStream.of(1, 2)
            .mapToObj(
                number ->
                    new Bot(
                        loop,
                        new Launch(
                            server.address(Tier.LOGIN),
                            server.address(Tier.CHAT),
                            Bot.accountOf(number),
                            new SessionId(UUID.randomUUID()),
                            dialects,
                            data),
                        number,
                        Bot.nameOf(number),
                        narrator))
            .toList();
    List<Bot.Report> reports =
        DemoScript.start(bots).stream().map(CompletableFuture::join).toList();
    PcReports.printProblems(reports, output);
    return new DemoResult(
        PcReports.allWell(reports), Json.object("bots", PcReports.toJson(reports)));
  }
}
