package dsotool.emulator.pc.features.stickers;

import dsotool.emulator.pc.saved.CharacterPart;
import java.util.Collections;
import dsotool.db.GameData;
import dsotool.emulator.pc.saved.Identity;
import java.time.Instant;
import dsotool.emulator.pc.world.key.Key;
import java.util.Map;
import dsotool.db.template.PlayerClass;
import java.sql.SQLException;
import dsotool.emulator.store.Sql;
import java.util.stream.Stream;
import java.util.TreeMap;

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
    return new StickerBook(new TreeMap<>(sql.map("SELECT item, favourite FROM pc_sticker WHERE character_id = ?", row -> row.getString(1), row -> row.getBoolean(2), id)));
  }

  @Override
  public void save(Sql sql, int id, StickerBook book) throws SQLException {
    for (Map.Entry<String, Boolean> sticker : book.stickers().entrySet()) {
      sql.update("INSERT OR REPLACE INTO pc_sticker VALUES (?, ?, ?)", id, sticker.getKey(), sticker.getValue());
    }
  }

  @Override
  public Stream<String> unknownIds(StickerBook book) {
    return book.stickers().keySet().stream().filter(id -> data.items().find(id).isEmpty());
  }
}
