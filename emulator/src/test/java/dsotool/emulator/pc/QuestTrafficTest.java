package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.bot.pc.model.ClientWorld;
import dsotool.bot.pc.model.KnownActor;
import dsotool.db.quest.Quest;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.quest.ChapterProgress;
import dsotool.protocol.pc.command.quest.ChapterUnlocked;
import dsotool.protocol.pc.command.quest.QuestLogInfo;
import dsotool.protocol.pc.command.quest.QuestRequest;
import dsotool.protocol.pc.command.quest.TriggerMarks;
import dsotool.protocol.pc.command.quest.TriggerMarksRequest;
import dsotool.protocol.pc.command.vendor.ShopRequest;
import dsotool.protocol.pc.command.vendor.Transaction;
import dsotool.protocol.pc.value.Vec3;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a client is told of quests and shops, and in which order. */
class QuestTrafficTest {
  @TempDir Path data;

  @Test
  void aQuestIsToldOfInTheLiveOrderAndOutlastsARestart() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");
      assertThat(ann.commandNames())
          .containsSubsequence(
              "ChapterProgress", "QuestLogInfo", "EventUpdate", "NewNpc", "NpcInfo", "PlayerReady");
      assertThat(ann.heard(NpcInfo.class).get(0).a())
          .containsExactly(new NpcInfo.NpcA("s01-moss", 0, "s01-moss", 6));

      ann.heard.clear();
      ann.send(new QuestRequest("S01-MOSS", QuestRequest.ACCEPT, 0));
      assertThat(ann.commandNames()).containsExactly("QuestUpdate", "NpcInfo", "ChapterProgress");
      assertThat(ann.heard(ChapterProgress.class).get(0).chapters())
          .containsExactly(new ChapterProgress.Count("act_00_chapter_10", 4, 0));

      pc.operate("quest Ann finish s07-garden");
      pc.operate("quest Ann start s02-oil");
      pc.operate("quest Ann start s02-brew");
      assertThat(ann.heard(ChapterUnlocked.class))
          .containsExactly(new ChapterUnlocked("act_10_chapter_10"));

      Quest moss = PcTestServer.SAMPLE.quests().find("s01-moss").orElseThrow();
      ann.send(ann.world().quests().track(moss, moss.tasks().get(0))).pass(35);
      assertThat(ann.world().quests().marks())
          .as("those that the map's own points never brought")
          .hasSize(2)
          .allMatch(mark -> mark.template().equals("s01_mossling"));
      ann.until(
          () -> {
            ann.input.prey().ifPresent(ann.input::attack);
            return ann.bag().onGround().stream()
                .anyMatch(drop -> drop.template().equals("q_moss_sample"));
          });
      ann.until(ann.input::loot).pass(0.2);
    }
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      assertThat(pc.enter("Ann").heard(QuestLogInfo.class).get(0).quests())
          .extracting(
              QuestLogInfo.LogEntry::quest,
              QuestLogInfo.LogEntry::state,
              QuestLogInfo.LogEntry::finished,
              entry -> entry.progress().get(0))
          .containsExactly(
              tuple("s01-moss", 0, 0, 1),
              tuple("s02-brew", 0, 0, 0),
              tuple("s02-oil", 0, 0, 0),
              tuple("s07-garden", 2, 0b111111, 3));
    }
  }

  @Test
  void aTriggerIsMarkedAtItsCentre() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");
      pc.operate("teleport Ann s07_walled_garden");

      ann.arriveOn("s07_walled_garden").send(new TriggerMarksRequest("s07-sundial", 0));

      assertThat(ann.heard(TriggerMarks.class))
          .flatMap(TriggerMarks::marks)
          .containsExactly(new TriggerMarks.Mark("s07_sundial", new Vec3(20, 0, 4)));
    }
  }

  @Test
  void dealsAreAnsweredAsThePeersDoAndUpgradesAreKept() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");
      pc.operate("pay Ann 100");
      pc.operate("teleport Ann " + PcTestServer.HUB);
      KnownActor seller =
          ann.arriveOn(PcTestServer.HUB).sees(KnownActor.Kind.NPC).stream()
              .filter(npc -> npc.name().equals("s02_tea_seller"))
              .findFirst()
              .orElseThrow();
      ann.runTo(seller.position());

      assertThat(answer(ann, new ShopRequest(false, seller.id(), "")))
          .containsExactly("TimedOffersInfo", "ShopOffers");
      assertThat(answer(ann, deal("offer_essence", 0, Transaction.Deal.BUY)))
          .containsExactly("AndermantSpent", "InventoryInfo", "CurrencyChanged", "InventoryInfo");
      assertThat(answer(ann, deal("offer_amber", 0, Transaction.Deal.BUY))).isEmpty();
      assertThat(answer(ann, deal("", ann.item("essence_green").id(), Transaction.Deal.SELL)))
          .containsExactly("InventoryInfo", "CurrencyChanged", "InventoryInfo", "ShopOffers");
      assertThat(answer(ann, deal("misc_bag_extension_01", 0, Transaction.Deal.BUY_WITHOUT_SHOP)))
          .containsSubsequence("InventoryInfo", "InventoryInfo", "SpecialOffer");
      assertThat(answer(ann, deal("quickbar_9", 0, Transaction.Deal.BUY_WITHOUT_SHOP)))
          .containsSubsequence("CurrencyChanged", "QuickbarInfo", "AndermantSpent");
    }
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      ClientWorld again = pc.enter("Ann").world();

      assertThat(again.arrival().capacity().bagCells()).isEqualTo(28);
      assertThat(again.bars()).hasSize(9);
    }
  }

  private static Transaction deal(String offer, int item, int kind) {
    return Transaction.of(
        kind == Transaction.Deal.BUY_WITHOUT_SHOP ? "" : "s02_teas",
        new Transaction.Deal(offer, item, 0, kind));
  }

  private static List<String> answer(TestPlayer player, Command command) {
    player.heard.clear();
    return player.send(command).pass(0.3).commandNames();
  }
}
