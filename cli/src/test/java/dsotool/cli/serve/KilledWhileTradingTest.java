package dsotool.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.model.KnownActor;
import dsotool.cli.Launched;
import dsotool.db.GameData;
import dsotool.db.Progress;
import dsotool.db.install.Extraction;
import dsotool.db.install.Install;
import dsotool.db.load.ClientData;
import dsotool.db.sample.QuestPacker;
import dsotool.db.sample.SampleWorld;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.quest.QuestRequest;
import dsotool.protocol.pc.command.quest.QuestUpdate;
import dsotool.protocol.pc.command.quest.TaskRequest;
import dsotool.protocol.pc.command.vendor.Transaction;
import dsotool.testing.Ports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real server is killed while a client buys, delivers and hands in as fast as it can. */
class KilledWhileTradingTest {
  private static final String SELLER = "s02_tea_seller";
  private static final int COPPER = 100_000;
  private static final int ANDERMANT = 5000;
  private static final String QUESTS =
      """
      <Quests>
        <Quest id="oil" type="repeatable" giver="s02_tea_seller" goal="s02_tea_seller">
          <Task title="t">
            <Barter id="b" actor="s02_tea_seller" item="lamp_oil"/> <Event type="deliver" value="b"/>
          </Task>
          <Reward type="xp" value="1"/> <Reward type="rc" value="7"/> <Reward type="loot" value="moss_tuft"/>
        </Quest>
      </Quests>
      """;

  @TempDir Path scratch;
  private final Random random = new Random(1);

  @Test
  void killedTwentyTimesItNeverPaysTwiceOrTakesWithoutGiving() throws IOException {
    Path client = scratch.resolve("client");
    Install install = SampleWorld.withQuests(QuestPacker.pack(QUESTS.getBytes(UTF_8)));
    Extraction.toFolder(install, client, Progress.SILENT);
    GameData data;
    try (ClientData opened = ClientData.open(install, List.of(), "")) {
      data = opened.load();
    }
    // On its old port a restart knows at once that the last run is dead.
    Object[] flags = {"--client", client, "--console", "--map-port", Ports.free()};
    Set<Integer> handIns = new HashSet<>();
    int andermant = 0;
    for (int round = 0; round <= 20; round++) {
      try (RealNetwork network = new RealNetwork();
          Launched server =
              Launched.serve(
                  scratch,
                  scratch.resolve("data"),
                  List.of(Tier.LOGIN, Tier.CHARACTER, Tier.MAP),
                  flags)) {
        TestPlayer ann =
            new TestPlayer(
                network, network.newLoop("client"), server.launch(ClientBuild.NEWEST, data));
        ann.until(() -> ann.input.enterAs("Ann", CharClass.WARRIOR));
        if (round == 0) {
          andermant = ann.get(() -> ann.world().money().andermant()) + ANDERMANT;
          server.type(
              "pay Ann "
                  + COPPER
                  + "\npay Ann "
                  + ANDERMANT
                  + " andermant\nteleport Ann "
                  + PcTestServer.HUB);
          ann.arriveOn(PcTestServer.HUB);
        }
        int start = andermant;
        handIns.add(ann.get(() -> checkBooks(ann, start)));
        ann.until(() -> ann.input.runTo(seller(ann).position(), 2));
        AtomicInteger frames = new AtomicInteger(random.nextInt(3, 16));
        ann.until(() -> trade(ann) && frames.decrementAndGet() == 0);
      }
    }
    assertThat(handIns).as("most rounds got some way").hasSizeGreaterThan(5);
  }

  /** Returns the number of hand-ins. */
  private static int checkBooks(TestPlayer ann, int andermant) {
    int handIns = ann.world().progress().xp();
    int delivered =
        (int)
            ann.world().quests().log().stream()
                .filter(entry -> entry.state() == QuestUpdate.FINISHED)
                .count();
    int oil = ann.bag().countInBag(List.of("lamp_oil")) + delivered + handIns;
    int essences = ann.bag().countInBag(List.of("essence_green")) / 100;

    assertThat(ann.bag().countInBag(List.of("moss_tuft"))).isEqualTo(handIns);
    assertThat(ann.world().money().gold()).isEqualTo(COPPER - 8L * oil - 20L * essences);
    assertThat(ann.world().money().andermant()).isEqualTo(andermant + 7 * handIns - 3 * essences);
    return handIns;
  }

  /** Each frame ends at a random one of its steps. */
  private boolean trade(TestPlayer ann) {
    List<Command> steps = new ArrayList<>();
    steps.add(new QuestRequest("oil", QuestRequest.ACCEPT, 0));
    if (ann.bag().countInBag(List.of("lamp_oil")) == 0) {
      steps.add(purchase("offer_oil"));
    }
    steps.add(new TaskRequest.Deliver(seller(ann).id(), "b"));
    steps.addAll(Collections.nCopies(2, new QuestRequest("oil", QuestRequest.HAND_IN, 0)));
    steps.add(purchase("offer_essence"));
    steps.subList(0, random.nextInt(steps.size()) + 1).forEach(ann.client::send);
    return true;
  }

  private static Command purchase(String offer) {
    return Transaction.of("s02_teas", new Transaction.Deal(offer, 0, 0, Transaction.Deal.BUY));
  }

  private static KnownActor seller(TestPlayer ann) {
    return ann.sees(KnownActor.Kind.NPC).stream()
        .filter(npc -> npc.name().equals(SELLER))
        .findFirst()
        .orElseThrow();
  }
}
