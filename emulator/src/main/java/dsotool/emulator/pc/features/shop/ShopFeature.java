package dsotool.emulator.pc.features.shop;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.shop.Shop;
import dsotool.protocol.pc.command.account.OfferRequest;

/** Shows the same offers in the world as on the selection screen. */
public record ShopFeature(Shop shop) implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry
        .router()
        .route(OfferRequest.class, (client, request) -> shop.answer().forEach(client::send));
  }
}
