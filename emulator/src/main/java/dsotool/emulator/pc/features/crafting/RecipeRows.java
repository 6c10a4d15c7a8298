package dsotool.emulator.pc.features.crafting;

import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Set;

/** The rows of a character's recipe book. */
record RecipeRows() implements CharacterPart<RecipeBook> {
  @Override
  public Key<RecipeBook> key() {
    return RecipeBook.KEY;
  }

  @Override
  public RecipeBook initial(Identity character, PlayerClass playerClass, Instant now) {
    return new RecipeBook(Set.of());
  }

  @Override
  public RecipeBook load(Sql sql, int id) throws SQLException {
    return new RecipeBook(
        Set.copyOf(
            sql.list(
                "SELECT recipe FROM pc_recipe WHERE character_id = ?",
                row -> row.getString(1),
                id)));
  }

  @Override
  public void save(Sql sql, int id, RecipeBook book) throws SQLException {
    for (String entry : book.entries()) {
      sql.update("INSERT OR IGNORE INTO pc_recipe VALUES (?, ?)", id, entry);
    }
  }
}
