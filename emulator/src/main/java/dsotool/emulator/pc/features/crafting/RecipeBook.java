package dsotool.emulator.pc.features.crafting;

import dsotool.db.template.Recipe;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.key.Key;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The recipes that a character has learned, by the Ids of the items that taught them. */
record RecipeBook(Set<String> entries) {
  static final Key<RecipeBook> KEY = new Key<>("recipe book");

  record Learned(Player player) implements WorldEvent.OfPlayer {}

  /** That a recipe is learned by using its item is a guess. A second copy is not used up. */
  static void learn(WorldEvent.ItemUsed event) {
    Player player = event.player();
    String entry = event.template().id();
    RecipeBook book = player.get(KEY);
    if (!book.has(entry)
        && player.map().data().workshop().recipes().all().stream()
            .anyMatch(recipe -> recipe.bookEntry().equalsIgnoreCase(entry))) {
      // An item that also has an effect has been used up already.
      if (event.template().use().isEmpty()) {
        player.changeInventory(inventory -> inventory.useUp(event.item().id(), 1));
      }
      player.set(
          KEY,
          new RecipeBook(
              Stream.concat(book.entries.stream(), Stream.of(entry))
                  .collect(Collectors.toUnmodifiableSet())));
      player.map().publish(new Learned(player));
    }
  }

  boolean allows(Recipe recipe) {
    return recipe.bookEntry().isEmpty() || has(recipe.bookEntry());
  }

  private boolean has(String entry) {
    return entries.stream().anyMatch(entry::equalsIgnoreCase);
  }
}
