package dsotool.emulator.pc.features.stickers;

import dsotool.db.GameData;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The rows of a sticker book, from which nothing is ever taken. */
record StickerRows(GameData data) implements CharacterPart<StickerBook> {
  @Override
  public Key<StickerBook> key() {
    return StickerBook.KEY;
  }

  @Override
  public StickerBook initial(Identity character, PlayerClass playerClass, Instant now) {
    return new StickerBook(Collections.emptySortedMap());
  }

  @Override
  public StickerBook load(Sql sql, int id) throws SQLException {
    return new StickerBook(
        new TreeMap<>(
            sql.map(
                "SELECT item, favourite FROM pc_sticker WHERE character_id = ?",
                row -> row.getString(1),
                row -> row.getBoolean(2),
                id)));
  }

  @Override
  public void save(Sql sql, int id, StickerBook book) throws SQLException {
    for (Map.Entry<String, Boolean> sticker : book.stickers().entrySet()) {
      sql.update(
          "INSERT OR REPLACE INTO pc_sticker VALUES (?, ?, ?)",
          id,
          sticker.getKey(),
          sticker.getValue());
    }
  }

  @Override
  public Stream<String> unknownIds(StickerBook book) {
    return book.stickers().keySet().stream().filter(id -> data.items().find(id).isEmpty());
  }
}
