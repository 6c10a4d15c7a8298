package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.template.CharClass;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.item.AddStickerbookFromInventory;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.StickerbookInfo;
import dsotool.protocol.pc.command.item.StickerbookItemInfo;
import dsotool.protocol.pc.command.item.UpdateStickerbookFavorite;
import dsotool.protocol.pc.command.item.UseNamedItem;
import dsotool.protocol.pc.command.player.RemotePlayerInfo;
import dsotool.protocol.pc.command.social.AchievementInfo;
import dsotool.protocol.pc.command.social.SetTitle;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stickers, emotes, achievements and titles. */
class CollectingTest {
  @TempDir Path data;

  @Test
  void aStickerIsKeptForGoodAndItsEmoteStartsAfreshForOnlookers() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");
      List.of("emote_wave 2", "emote_bow").forEach(item -> pc.operate("give Ann " + item));
      Stream.of("emote_wave", "emote_wave", "emote_bow")
          .forEach(item -> ann.send(new AddStickerbookFromInventory(ann.item(item).id())));
      assertThat(ann.heard(StickerbookItemInfo.class)).hasSize(1);
      assertThat(ann.bag().countInBag(List.of("emote_wave", "emote_bow"))).isEqualTo(2);
      ann.send(new UpdateStickerbookFavorite("emote_wave", true))
          .send(InventoryRequest.of(ann.item("emote_wave").id(), InventoryRequest.DESTROY));
    }
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer bob = pc.enter("Bob");
      TestPlayer ann = pc.enter("Ann").pass(1);
      assertThat(ann.last(StickerbookInfo.class).stickers())
          .containsExactly(Optional.of(new StickerbookInfo.Sticker(3, 0, "emote_wave")));

      ann.send(new UseNamedItem("emote_wave")).send(new UseNamedItem("emote_wave"));

      List<EffectElement> started =
          bob.heard(StatusEffects.class).stream()
              .flatMap(effects -> effects.elements().stream())
              .filter(each -> each.details() != null)
              .toList();
      assertThat(started)
          .hasSize(2)
          .allMatch(each -> each.endTick() - each.startTick() == 140)
          .map(EffectElement::instance)
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void anAchievementKeepsItsDateAndAloneUnlocksItsTitle() {
    List<AchievementInfo.Achievement> earned;
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer bob = pc.enter("Bob");
      TestPlayer ann = pc.enter("Ann").pass(1).send(new SetTitle(1, "end_the_story"));
      assertThat(bob.last(RemotePlayerInfo.class).titles().title()).isEmpty();

      pc.operate("quest Ann finish s02-watch");
      earned =
          ann.heard(AchievementInfo.class).stream()
              .flatMap(info -> info.records().stream())
              .filter(each -> each.done().get(0) > 0)
              .toList();
      assertThat(earned).map(AchievementInfo.Achievement::id).containsExactly("end_the_story");
      ann.send(new SetTitle(1, "end_the_story"));
      assertThat(bob.last(RemotePlayerInfo.class).titles().title()).isEqualTo("end_the_story");
      pc.pass(5);
    }
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");

      assertThat(ann.heard(AchievementInfo.class).get(0).records()).containsAll(earned);
      assertThat(ann.world().arrival().standing().title()).isEqualTo("end_the_story");
    }
  }

  @Test
  void anAchievementOfTheAccountHoldsForItsOtherCharacters() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.player(1).enterAs("Ann", CharClass.WARRIOR);
      pc.operate("level Ann 9");
      for (String map : List.of("s03_root_cellar", "s04_deep_roots")) {
        pc.operate("teleport Ann " + map);
        ann.arriveOn(map);
      }
      ann.logOut();

      assertThat(
              pc.player(1)
                  .enterAs("Bob", CharClass.WARRIOR)
                  .heard(AchievementInfo.class)
                  .get(0)
                  .records())
          .filteredOn(each -> each.done().get(0) > 0)
          .map(AchievementInfo.Achievement::id)
          .containsExactly("see_the_deeps");
    }
  }
}
