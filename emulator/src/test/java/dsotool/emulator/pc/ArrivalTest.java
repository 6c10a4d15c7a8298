package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.template.CharClass;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.RawConnection;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.QuickSlots;
import dsotool.protocol.pc.command.player.QuickSlotsInfo;
import dsotool.protocol.pc.command.player.SkillBookInfo;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.command.session.StillAlive;
import dsotool.protocol.pc.message.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a client is sent between loading a map and standing on it. */
class ArrivalTest {
  @TempDir Path data;
  private PcTestServer pc;

  @BeforeEach
  void serve() {
    pc = new PcTestServer(data, PcTestServer.emptyWorld());
  }

  @AfterEach
  void stop() {
    pc.close();
  }

  @Test
  void afterAPauseComeTheNpcsTheArrivalAndTheSecondCopies() {
    RawConnection raw = loaded();
    assertThat(raw.exchange(new Message[0])).isEmpty();
    assertThat(raw.exchange(new Message[0])).isEmpty();

    assertThat(raw.exchange(new Message[0]))
        .map(
            batch ->
                RawConnection.commands(List.of(batch)).stream()
                    .map(command -> command.getClass().getSimpleName())
                    .collect(Collectors.joining(" ")))
        .containsExactly(
            "ActorsEnterVicinity",
            "NewPlayer AchievementInfo PlayerQueryResult Notification StatusEffects TalentPoints"
                + " TalentSelection InventoryInfo StickerbookInfo RecipeBookInfo CurrencyChanged"
                + " SkillBookInfo QuickSlotsInfo QuickbarInfo TalentPresetsBought ChapterProgress"
                + " QuestLogInfo SpecialOffer TimedOffersInfo ExitInfo VariationInfo EventUpdate"
                + " NewNpc NpcInfo ExitInfo PropInfo ObstacleUpdate PlayerReady",
            "InventoryInfo QuickSlotsInfo StickerbookInfo",
            "BuddyStatus IgnoredStatus GroupStatus GuildStatus IgnoredStatus");
  }

  @Test
  void aHeartbeatEndsThePause() {
    assertThat(loaded().ask(new StillAlive(0))).contains(new PlayerReady());
  }

  @Test
  void aMoveComesBackUnchangedAndAlone() {
    RawConnection raw = loaded();
    raw.ask(new StillAlive(0));
    Move move = new Move(-900, -192, 1250, 70, 3, 4, 12345, 20);

    assertThat(raw.exchange(new Message.Request(move)))
        .singleElement()
        .matches(echo -> ((Message.Single) echo).command().command().equals(move));
  }

  @Test
  void staleBarsChangeNothingUntilTheClientHasSettled() {
    Slot mount = new Slot(Slot.STICKER_BOOK_ITEM, "snail");
    Slot tea = new Slot(Slot.ITEM, "potion_moss_tea");
    pc.enter("Ann").send(barWith(8, mount)).logOut();
    pc.enter("Ann").send(barWith(0, tea)).send(barWith(0, Slot.EMPTY)).logOut();

    TestPlayer player = pc.enter("Ann");
    assertThat(player.world().bars().get(0)).containsSubsequence(tea, mount);
    player.pass(15).send(barWith(0, Slot.EMPTY)).logOut();
    assertThat(pc.enter("Ann").world().bars().get(0)).containsOnly(Slot.EMPTY);
  }

  @Test
  void npcsHaveTheirShopAndProfessionAndTheBookItsHiddenRows() {
    TestPlayer player = pc.enter("Ann");

    assertThat(player.heard(SkillBookInfo.class).get(0).skills())
        .filteredOn(SkillBookInfo.SkillEntry::hidden)
        .hasSize(2);

    pc.operate("teleport Ann " + PcTestServer.HUB);
    assertThat(player.arriveOn(PcTestServer.HUB).heard(NpcInfo.class))
        .map(npc -> npc.shop() + "/" + npc.category())
        .containsOnly("/255", "/17", "s02_teas/0");
  }

  /** A client that has just said that its map is loaded. */
  private RawConnection loaded() {
    int character = pc.player(1).enterAs("Ann", CharClass.WARRIOR).logOut().client.characterId();
    RawConnection raw = new RawConnection(pc, Tier.MAP);
    raw.exchange(RawConnection.hello(1, TestPlayer.ANY_SESSION, character));
    assertThat(RawConnection.commands(raw.exchange(new Message.MapLoaded())))
        .containsExactly(InstanceConfig.LIVE);
    return raw;
  }

  private static QuickSlots barWith(int position, Slot slot) {
    List<Slot> slots = new ArrayList<>(Collections.nCopies(QuickSlotsInfo.SLOTS, Slot.EMPTY));
    slots.set(position, slot);
    return new QuickSlots(slots, 0);
  }
}
