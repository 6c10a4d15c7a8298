package dsotool.emulator.pc.features.actionbar;

import dsotool.db.GameData;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Purchases;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.player.QuickSlots;
import dsotool.protocol.pc.command.player.QuickSlotsInfo;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.protocol.pc.value.Ticks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Keeps the bars that a client arranges, and gives them back on each arrival. */
public final class ActionBarFeature implements Feature {
  private static final int MAX_ID_LENGTH = 128;

  /** For this long after the arrival, the client may still send stale bars. */
  private static final int STALE_TICKS = 15 * Ticks.PER_SECOND;

  private static final Key<Integer> STALE_UNTIL = new Key<>("stale bars");

  @Override
  public void install(FeatureRegistry registry) {
    registry.store(new ActionBarRows(registry.data()));
    registry.router().route(QuickSlots.class, ActionBarFeature::arrange);
    registry.onArrival(
        ArrivalStage.SKILLS,
        client -> {
          client.player().attachments().put(STALE_UNTIL, client.map().tick() + STALE_TICKS);
          sendWithCount(client);
        });
    registry.present(WorldEvent.ActionBarAdded.class, (client, event) -> sendWithCount(client));
    registry.onArrival(
        ArrivalStage.SECOND_COPY, client -> send(client, List.of(barsOf(client.player()))));
  }

  private static void sendWithCount(PlayerClient client) {
    QuickSlotsInfo bars = barsOf(client.player());
    send(client, List.of(bars, new QuickbarInfo(bars.bars().size(), 0)));
  }

  private static void send(PlayerClient client, List<Command> commands) {
    if (client.build().has(Quirk.QUICK_SLOTS)) {
      commands.forEach(client::send);
    }
  }

  private static QuickSlotsInfo barsOf(Player player) {
    return new QuickSlotsInfo(
        IntStream.range(0, player.get(Purchases.KEY).actionBars(player.map().data().market()))
            .mapToObj(
                bar ->
                    IntStream.range(0, QuickSlotsInfo.SLOTS)
                        .mapToObj(position -> slotAt(player, new ActionBars.Place(bar, position)))
                        .toList())
            .toList());
  }

  private static Slot slotAt(Player player, ActionBars.Place place) {
    ActionBars.Shortcut shortcut = player.get(ActionBars.KEY).filled().get(place);
    return shortcut == null || !shortcut.isKnownTo(player.map().data())
        ? Slot.EMPTY
        : new Slot(shortcut.kind(), shortcut.id());
  }

  /** A bar that the client could not be sent back is not kept. */
  private static void arrange(PlayerClient client, QuickSlots bar) {
    if (bar.bar() < 0
        || bar.bar() >= QuickSlotsInfo.BARS
        || bar.slots().size() != QuickSlotsInfo.SLOTS
        || bar.slots().stream().anyMatch(slot -> slot.id().length() > MAX_ID_LENGTH)) {
      return;
    }
    Map<ActionBars.Place, ActionBars.Shortcut> slots = new HashMap<>();
    for (int position = 0; position < bar.slots().size(); position++) {
      Slot slot = bar.slots().get(position);
      if (!slot.equals(Slot.EMPTY)) {
        slots.put(
            new ActionBars.Place(bar.bar(), position),
            new ActionBars.Shortcut(slot.kind(), slot.id()));
      }
    }
    Player player = client.player();
    ActionBars bars = player.get(ActionBars.KEY);
    GameData data = client.map().data();
    boolean mayBeStale = client.map().tick() < player.attachments().get(STALE_UNTIL, () -> 0);
    player.set(
        ActionBars.KEY,
        mayBeStale
            ? bars.withBarWhileLoading(bar.bar(), slots, data)
            : bars.withBar(bar.bar(), slots, data));
  }
}
