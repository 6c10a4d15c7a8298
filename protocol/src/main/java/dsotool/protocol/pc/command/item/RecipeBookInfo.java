package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.layout.Derived;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The recipes that the character has learned. */
public record RecipeBookInfo(List<Recipe> recipes) implements Command {

  public record Recipe(String id, @Nullable String extra) {
    @Derived
    boolean hasExtra() {
      return extra != null;
    }
  }
}
