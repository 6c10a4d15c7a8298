package dsotool.emulator.pc.features.crafting;

import dsotool.db.template.Catalog;
import dsotool.db.template.Recipe;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.saved.NameRows;
import dsotool.emulator.pc.view.ItemCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.item.Crafting;
import dsotool.protocol.pc.command.item.CraftingResult;
import dsotool.protocol.pc.command.item.RecipeBookInfo;
import dsotool.protocol.pc.command.item.Salvage;
import dsotool.protocol.pc.value.Vec3;
import java.util.Map;
import java.util.Optional;

/** Takes a client's crafting and melting, and keeps its recipe book. */
public final class CraftingFeature implements Feature {
  private static final Map<Integer, Workbench.Payment> PAYMENTS =
      Map.of(
          Crafting.WITH_GOLD, Workbench.Payment.GOLD,
          Crafting.WITH_ANDERMANT, Workbench.Payment.ANDERMANT,
          Crafting.WITH_LEGACY, Workbench.Payment.LEGACY);

  @Override
  public void install(FeatureRegistry registry) {
    registry.store(
        new NameRows<>(
            RecipeBook.KEY, "pc_recipe", "recipe", RecipeBook::new, RecipeBook::entries));
    registry.events().listen(WorldEvent.ItemUsed.class, RecipeBook::learn);
    registry.router().route(Crafting.class, CraftingFeature::craft);
    registry
        .router()
        .route(
            Salvage.class, (client, salvage) -> Workbench.melt(client.player(), salvage.items()));
    registry.present(WorldEvent.Crafted.class, CraftingFeature::sendResult);
    registry.present(RecipeBook.Learned.class, (client, event) -> sendBook(client));
    registry.onArrival(ArrivalStage.ITEMS, CraftingFeature::sendBook);
  }

  private static void craft(PlayerClient client, Crafting request) {
    Catalog<Recipe> recipes = client.map().data().workshop().recipes();
    Optional<Recipe> recipe =
        recipes
            .find(request.recipe())
            .or(() -> recipes.find(request.recipe().replaceFirst("\\d$", "")));
    Workbench.Payment payment = PAYMENTS.get(request.payment());
    if (recipe.isEmpty() || payment == null) {
      Workbench.refuse(client.player());
    } else {
      Workbench.craft(client.player(), recipe.get(), request.times(), request.items(), payment);
    }
  }

  private static void sendResult(PlayerClient client, WorldEvent.Crafted event) {
    client.sendGeneral(
        CraftingResult.of(
            event.products().stream()
                .map(item -> ItemCommands.record(item, Vec3.ZERO, client.map().data()))
                .toList()));
  }

  /** An entry that this client's data lacks is kept, but not sent. */
  private static void sendBook(PlayerClient client) {
    client.send(
        new RecipeBookInfo(
            client.player().get(RecipeBook.KEY).entries().stream()
                .filter(entry -> client.map().data().items().find(entry).isPresent())
                .sorted()
                .map(entry -> new RecipeBookInfo.Recipe(entry, null))
                .toList()));
  }
}
