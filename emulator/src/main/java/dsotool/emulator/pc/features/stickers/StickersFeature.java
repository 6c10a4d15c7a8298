package dsotool.emulator.pc.features.stickers;

import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.protocol.pc.command.item.AddStickerbookFromInventory;
import dsotool.protocol.pc.command.item.StickerbookInfo;
import dsotool.protocol.pc.command.item.StickerbookItemInfo;
import dsotool.protocol.pc.command.item.UpdateStickerbookFavorite;
import dsotool.protocol.pc.command.item.UseNamedItem;
import java.util.Optional;

/** Shows a client its sticker book, and takes what it adds, marks and uses. */
public final class StickersFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.store(new StickerRows(registry.data()));
    registry.onArrival(ArrivalStage.ITEMS, client -> send(client, StickerbookInfo.ON_ARRIVAL));
    registry.onArrival(
        ArrivalStage.SECOND_COPY, client -> send(client, StickerbookInfo.AFTERWARDS));
    CommandRouter router = registry.router();
    router.route(
        UseNamedItem.class, (client, use) -> StickerBook.use(client.player(), use.template()));
    router.route(
        AddStickerbookFromInventory.class,
        (client, request) -> StickerBook.add(client.player(), request.item()));
    router.route(
        UpdateStickerbookFavorite.class,
        (client, request) -> {
          StickerBook.mark(client.player(), request.template(), request.favourite());
          send(client, StickerbookInfo.AFTERWARDS);
        });
    registry.present(
        StickerBook.Added.class,
        (client, event) ->
            client.send(
                new StickerbookItemInfo(
                    StickerbookItemInfo.ADDED,
                    Optional.of(StickerbookInfo.Sticker.of(event.template(), false)),
                    "")));
  }

  private static void send(PlayerClient client, int kind) {
    client.send(
        new StickerbookInfo(
            kind,
            client.player().get(StickerBook.KEY).stickers().entrySet().stream()
                .filter(sticker -> StickerBook.owned(client.player(), sticker.getKey()).isPresent())
                .map(
                    sticker ->
                        Optional.of(
                            StickerbookInfo.Sticker.of(sticker.getKey(), sticker.getValue())))
                .toList()));
  }
}
