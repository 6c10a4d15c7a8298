package dsotool.protocol.pc.command.item;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The recipes that the character has learned. */
public record RecipeBookInfo(List<Recipe> recipes) implements Command {
  public static final Layout<RecipeBookInfo> LAYOUT =
      f -> new RecipeBookInfo(f.field("recipes", Recipe.LAYOUT.list(), RecipeBookInfo::recipes));

  public record Recipe(String id, @Nullable String extra) {
    static final Layout<Recipe> LAYOUT =
        f ->
            new Recipe(
                f.field("id", STR, Recipe::id),
                f.when(
                    f.field("hasExtra", BIT, recipe -> recipe.extra != null),
                    "extra",
                    STR,
                    Recipe::extra));
  }
}
