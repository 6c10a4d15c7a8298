package dsotool.emulator.pc.features.inventory;

import dsotool.db.GameData;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Rarity;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Place;
import dsotool.emulator.pc.world.item.Room;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The rows of a character's items. */
record ItemRows(GameData data) implements CharacterPart<Inventory> {
  @Override
  public Key<Inventory> key() {
    return Inventory.KEY;
  }

  @Override
  public Inventory initial(Identity character, PlayerClass playerClass, Instant now) {
    return StartingGear.of(data, playerClass, character.id(), now);
  }

  @Override
  public Inventory load(Sql sql, int character) throws SQLException {
    Room room =
        sql.first(
                "SELECT * FROM pc_character WHERE id = ?",
                row -> new Room(row.getInt("bag_upgrades"), row.getInt("bank_upgrades")),
                character)
            .orElseThrow();
    return Inventory.restore(data.items(), room, items(sql, character));
  }

  @Override
  public Stream<String> unknownIds(Inventory inventory) {
    return inventory.toSave().stream()
        .map(Held::item)
        .flatMap(
            item ->
                Stream.concat(
                    Stream.concat(Stream.of(item.template()), item.setGems())
                        .filter(id -> data.items().find(id).isEmpty()),
                    item.rolls().stream()
                        .map(OwnedItem.Roll::enchantment)
                        .filter(id -> data.enchantments().find(id).isEmpty())));
  }

  private static List<Held> items(Sql sql, int character) throws SQLException {
    Map<Integer, List<OwnedItem.Roll>> rolls =
        sql.groups(
            "SELECT * FROM pc_item_roll WHERE character_id = ? ORDER BY item_id, position",
            row -> row.getInt("item_id"),
            row -> new OwnedItem.Roll(row.getString("enchantment"), row.getFloat("roll")),
            character);
    Map<Integer, List<String>> gems =
        sql.groups(
            "SELECT * FROM pc_item_socket WHERE character_id = ? ORDER BY item_id, position",
            row -> row.getInt("item_id"),
            row -> row.getString("gem"),
            character);
    return sql.list(
        "SELECT * FROM pc_item WHERE character_id = ? ORDER BY id",
        row ->
            new Held(
                new OwnedItem(
                    row.getInt("id"),
                    row.getString("template"),
                    row.getInt("amount"),
                    row.getInt("level"),
                    Rarity.ofNumber(row.getInt("rarity")),
                    row.getInt("tier"),
                    row.getInt("seed"),
                    rolls.getOrDefault(row.getInt("id"), List.of()),
                    gems.getOrDefault(row.getInt("id"), List.of()),
                    row.getString("appearance"),
                    row.getBoolean("unidentified"),
                    Instant.ofEpochSecond(row.getLong("created"))),
                new Place(Storage.valueOf(row.getString("store")), row.getInt("cell"))),
        character);
  }

  @Override
  public void save(Sql sql, int character, Inventory inventory) throws SQLException {
    sql.update(
        "UPDATE pc_character SET bag_upgrades = ?, bank_upgrades = ? WHERE id = ?",
        inventory.room().bagUpgrades(),
        inventory.room().bankUpgrades(),
        character);
    // Most saves change one item of a hundred.
    Set<Held> unsaved = new LinkedHashSet<>(inventory.toSave());
    for (Held stored : items(sql, character)) {
      if (!unsaved.remove(stored)) {
        sql.update(
            "DELETE FROM pc_item WHERE character_id = ? AND id = ?", character, stored.item().id());
      }
    }
    for (Held held : unsaved) {
      insert(sql, character, held.item(), held.place());
    }
  }

  private static void insert(Sql sql, int character, OwnedItem item, Place place)
      throws SQLException {
    sql.update(
        "INSERT INTO pc_item VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        character,
        item.id(),
        item.template(),
        item.amount(),
        item.level(),
        item.rarity().number(),
        item.seed(),
        item.created().getEpochSecond(),
        place.storage().name(),
        place.cell(),
        item.tier(),
        item.appearance(),
        item.unidentified());
    for (int position = 0; position < item.rolls().size(); position++) {
      OwnedItem.Roll roll = item.rolls().get(position);
      sql.update(
          "INSERT INTO pc_item_roll VALUES (?, ?, ?, ?, ?)",
          character,
          item.id(),
          position,
          roll.enchantment(),
          roll.roll());
    }
    for (int position = 0; position < item.gems().size(); position++) {
      sql.update(
          "INSERT INTO pc_item_socket VALUES (?, ?, ?, ?)",
          character,
          item.id(),
          position,
          item.gems().get(position));
    }
  }
}
