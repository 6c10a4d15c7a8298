package dsotool.emulator.pc.features.gems;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.item.GemRemovalResponse;
import dsotool.protocol.pc.command.item.InventoryRequest;
import java.util.Set;
import java.util.function.IntFunction;

/** Takes the inventory operations that change an item itself. */
public final class GemsFeature implements Feature {
  private static final Set<Integer> OPERATIONS =
      Set.of(
          InventoryRequest.INSERT_GEM,
          InventoryRequest.REMOVE_GEM,
          InventoryRequest.ADD_SOCKET,
          InventoryRequest.IDENTIFY);

  @Override
  public void install(FeatureRegistry registry) {
    registry
        .router()
        .routeSome(
            InventoryRequest.class,
            request -> OPERATIONS.contains(request.operation()),
            GemsFeature::handle);
    registry.present(
        Sockets.GemRemoved.class,
        (client, event) -> client.send(new GemRemovalResponse(event.gem(), event.replaced())));
  }

  private static void handle(PlayerClient client, InventoryRequest request) {
    Player player = client.player();
    IntFunction<Integer> argument =
        index -> index < request.args().size() ? request.args().get(index) : -1;
    switch (request.operation()) {
      case InventoryRequest.INSERT_GEM ->
          Sockets.insert(player, request.item(), argument.apply(0), argument.apply(1));
      case InventoryRequest.REMOVE_GEM -> Sockets.remove(player, request.item(), argument.apply(0));
      case InventoryRequest.ADD_SOCKET -> Sockets.add(player, request.item());
      default -> Sockets.identify(player, request.item());
    }
  }
}
