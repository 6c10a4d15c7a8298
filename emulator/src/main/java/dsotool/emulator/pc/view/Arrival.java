package dsotool.emulator.pc.view;

import dsotool.db.GameData;
import dsotool.emulator.pc.saved.ActionBars;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Npc;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.QuickSlotsInfo;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.command.player.Standing;
import dsotool.protocol.pc.command.travel.ExitInfo;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Bits;
import java.util.ArrayList;
import java.util.List;

/** The batch that puts a player into the world, from NewPlayer to PlayerReady. */
record Arrival(
    ClientBuild build,
    GameData data,
    MapInstance instance,
    Player player,
    String town,
    ActionBars bars) {
  private static final int LEAST_TRAVEL_WORDS = 4;
  private static final int MAX_TRAVEL_BIT = 4095;

  void writeTo(Outgoing out, Ledger ledger) {
    int self = player.id();
    out.about(self, newPlayer());
    out.about(self, Items.whole(player));
    ledger.moneyChanged();
    ledger.sendSkillBook();
    if (build.has(Quirk.QUICK_SLOTS)) {
      out.about(self, new QuickSlotsInfo(bars.bars()));
      out.about(self, new QuickbarInfo(bars.bars().size(), 0));
    }
    out.general(
        new ExitInfo(
            instance.map().exits().stream()
                .map(
                    exit ->
                        new ExitInfo.Exit(
                            exit.name(), exit.destination(), 1, Bits.of(exit.guid().bytes())))
                .toList()));
    if (!instance.npcs().isEmpty()) {
      out.about(self, new ActorsEnterVicinity(instance.npcs().stream().map(Npc::id).toList()));
    }
    for (Npc npc : instance.npcs()) {
      out.about(npc.id(), Descriptions.of(npc));
      out.about(npc.id(), NpcInfo.NOTHING);
    }
    out.about(self, new PlayerReady());
  }

  private NewPlayer newPlayer() {
    // Health and resource are what other emulators send; the inventory brings the real ones.
    return new NewPlayer(
        NewPlayer.Prelude.NONE,
        Descriptions.vec(player.position()),
        player.facing(),
        player.name(),
        player.look(),
        player.playerClass().body().templateRow(),
        town,
        0,
        player.level(),
        0,
        Descriptions.armament(player),
        Faction.ofLocalPlayer(player.id()),
        Ledger.progress(player),
        travelBits(),
        List.of(),
        Items.CAPACITY,
        Ledger.money(player),
        List.of(),
        Standing.NONE);
  }

  /** With no quests to unlock them, every target of the travel menu is open. */
  private List<Integer> travelBits() {
    List<Integer> words = new ArrayList<>(GameTypes.zeros(LEAST_TRAVEL_WORDS));
    data.maps().all().stream()
        .flatMapToInt(map -> map.travelBit().stream())
        .filter(bit -> bit >= 0 && bit <= MAX_TRAVEL_BIT)
        .forEach(
            bit -> {
              words.addAll(GameTypes.zeros(Math.max(0, bit / 32 + 1 - words.size())));
              words.set(bit / 32, words.get(bit / 32) | 1 << bit);
            });
    return words;
  }
}
