package dsotool.db.template;

import java.util.List;

/**
 * A row of {@code _Template_CraftingRecipes}. It is paid for in one of its currencies.
 *
 * @param bookEntry the Id that must be in the recipe book; empty if everyone knows the recipe
 */
public record Recipe(
    String id,
    int unlockLevel,
    List<Stack> ingredients,
    Stack product,
    Fee gold,
    Fee andermant,
    Fee legacy,
    String bookEntry)
    implements Template {

  public record Fee(long amount, boolean perLevel) {
    public long at(int playerLevel) {
      return perLevel ? amount * playerLevel : amount;
    }
  }

  public boolean isFree() {
    return gold.amount + andermant.amount + legacy.amount == 0;
  }

  /** Which of the two a quest names is unknown. */
  public boolean isCalled(String name) {
    return id.equalsIgnoreCase(name) || product.item().id().equalsIgnoreCase(name);
  }
}
