package dsotool.emulator.pc.view;

import dsotool.db.GameData;
import dsotool.db.map.GameMap;
import dsotool.db.map.TravelTarget;
import dsotool.emulator.pc.saved.ActionBars;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Npc;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.command.account.EventUpdate;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.item.RecipeBookInfo;
import dsotool.protocol.pc.command.item.StickerbookInfo;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.PvpStanding;
import dsotool.protocol.pc.command.player.QuickSlotsInfo;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.command.quest.ChapterProgress;
import dsotool.protocol.pc.command.quest.QuestLogInfo;
import dsotool.protocol.pc.command.scene.ObstacleUpdate;
import dsotool.protocol.pc.command.scene.PropInfo;
import dsotool.protocol.pc.command.scene.VariationInfo;
import dsotool.protocol.pc.command.social.AchievementInfo;
import dsotool.protocol.pc.command.social.Notification;
import dsotool.protocol.pc.command.social.PlayerQueryResult;
import dsotool.protocol.pc.command.talent.TalentPresetsBought;
import dsotool.protocol.pc.command.talent.TalentSelection;
import dsotool.protocol.pc.command.travel.ExitInfo;
import dsotool.protocol.pc.command.vendor.SpecialOffer;
import dsotool.protocol.pc.command.vendor.TimedOffersInfo;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.wire.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The messages that put a player into the world, in the order of an emulator that is played with
 * the retail client. The lists of features that are not served are empty.
 */
record Arrival(
    ClientBuild build,
    GameData data,
    MapInstance instance,
    Player player,
    String town,
    ActionBars bars) {

  List<Bits> messages(Outgoing out, PlayerStateReplicator ledger) {
    List<Bits> messages = new ArrayList<>();
    // Announced inside the main batch, NPCs are drawn but cannot be selected.
    if (!instance.npcs().isEmpty()) {
      out.general(new ActorsEnterVicinity(instance.npcs().stream().map(Npc::id).toList()));
      out.take().ifPresent(messages::add);
    }
    writeCharacter(out, ledger);
    writeScene(out);
    out.take().ifPresent(messages::add);
    // The client may drop the first copies while it rebuilds its windows.
    out.about(player.id(), ItemCommands.placement(player));
    if (build.has(Quirk.QUICK_SLOTS)) {
      out.about(player.id(), new QuickSlotsInfo(bars.bars()));
    }
    out.about(player.id(), new StickerbookInfo(StickerbookInfo.AFTERWARDS, List.of()));
    out.take().ifPresent(messages::add);
    return messages;
  }

  private void writeCharacter(Outgoing out, PlayerStateReplicator ledger) {
    int self = player.id();
    out.about(self, newPlayer());
    out.about(self, new AchievementInfo(List.of()));
    out.general(new PlayerQueryResult(0, List.of()));
    out.general(Notification.NONE);
    out.about(self, new StatusEffects(true, List.of()));
    ledger.sendTalentPoints();
    out.general(TalentSelection.NONE);
    out.about(self, ItemCommands.whole(player));
    out.about(self, new StickerbookInfo(StickerbookInfo.ON_ARRIVAL, List.of()));
    out.about(self, new RecipeBookInfo(List.of()));
    ledger.moneyChanged();
    ledger.sendSkillBook();
    if (build.has(Quirk.QUICK_SLOTS)) {
      out.about(self, new QuickSlotsInfo(bars.bars()));
      out.about(self, new QuickbarInfo(bars.bars().size(), 0));
    }
    out.about(self, new TalentPresetsBought(0));
    out.about(self, new QuestLogInfo(List.of()));
    out.about(self, new ChapterProgress(List.of(), List.of()));
    out.general(SpecialOffer.NONE);
    out.about(self, new TimedOffersInfo(0, List.of()));
  }

  private void writeScene(Outgoing out) {
    List<GameMap.Exit> exits = instance.map().exits();
    ExitInfo exitInfo = new ExitInfo(exits.stream().map(Arrival::describe).toList());
    out.general(exitInfo);
    // ExitInfo only updates exits that exist, and which ones the scene lacks is not known.
    out.general(
        new VariationInfo(
            exits.stream()
                .map(GameMap.Exit::guid)
                .distinct()
                .map(
                    guid ->
                        new VariationInfo.Variation(
                            Bits.of(guid.bytes()), VariationInfo.Variation.ALWAYS))
                .toList()));
    // The client builds the scene's entities on this, so it must precede the NPCs.
    out.general(new EventUpdate(List.of()));
    for (Npc npc : instance.npcs()) {
      out.about(npc.id(), ActorCommands.of(npc));
      out.about(npc.id(), ActorCommands.servicesOf(npc));
    }
    out.general(exitInfo);
    out.about(player.id(), new PropInfo(List.of()));
    out.general(new ObstacleUpdate(List.of()));
    out.about(player.id(), new PlayerReady());
  }

  private static ExitInfo.Exit describe(GameMap.Exit exit) {
    return new ExitInfo.Exit(
        exit.name(), exit.destination(), exit.active() ? 1 : 0, Bits.of(exit.guid().bytes()));
  }

  private NewPlayer newPlayer() {
    // Health and resource are what other emulators send; the inventory brings the real ones.
    return new NewPlayer(
        NewPlayer.Prelude.NONE,
        ActorCommands.vec(player.position()),
        player.facing(),
        player.name(),
        player.look(),
        player.playerClass().body().templateRow(),
        town,
        0,
        player.level(),
        0,
        ActorCommands.armament(player),
        Faction.ofLocalPlayer(player.id()),
        PlayerStateReplicator.progress(player),
        travelBits(),
        List.of(),
        ItemCommands.CAPACITY,
        PlayerStateReplicator.money(player),
        List.of(),
        PvpStanding.NONE);
  }

  /** With no quests to unlock them, every target of the travel menu is open. */
  private List<Integer> travelBits() {
    int[] words = new int[TravelTarget.BITS / Integer.SIZE];
    data.maps()
        .travelTargets()
        .forEach(target -> words[target.bit() / Integer.SIZE] |= 1 << target.bit());
    return Arrays.stream(words).boxed().toList();
  }
}
