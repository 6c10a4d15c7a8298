package dsotool.emulator.pc.saved;

import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Place;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.emulator.store.Sql;
import dsotool.protocol.pc.command.player.Slot;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The rows of a character's items and action bars. */
final class ItemRows {
  private ItemRows() {}

  static List<Held> items(Sql sql, int character) throws SQLException {
    Map<Integer, List<OwnedItem.Roll>> rolls =
        sql
            .list(
                "SELECT * FROM pc_item_roll WHERE character_id = ? ORDER BY item_id, position",
                row ->
                    Map.entry(
                        row.getInt("item_id"),
                        new OwnedItem.Roll(row.getString("enchantment"), row.getFloat("roll"))),
                character)
            .stream()
            .collect(
                Collectors.groupingBy(
                    Map.Entry::getKey,
                    Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
    return sql.list(
        "SELECT * FROM pc_item WHERE character_id = ? ORDER BY id",
        row ->
            new Held(
                new OwnedItem(
                    row.getInt("id"),
                    row.getString("template"),
                    row.getInt("amount"),
                    row.getInt("level"),
                    row.getInt("rarity"),
                    row.getInt("seed"),
                    rolls.getOrDefault(row.getInt("id"), List.of()),
                    Instant.ofEpochSecond(row.getLong("created"))),
                new Place(Storage.valueOf(row.getString("store")), row.getInt("cell"))),
        character);
  }

  static void replaceItems(Sql sql, int character, List<Held> items) throws SQLException {
    sql.update("DELETE FROM pc_item WHERE character_id = ?", character);
    for (Held held : items) {
      OwnedItem item = held.item();
      sql.update(
          "INSERT INTO pc_item VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          character,
          item.id(),
          item.template(),
          item.amount(),
          item.level(),
          item.rarity(),
          item.seed(),
          item.created().getEpochSecond(),
          held.place().storage().name(),
          held.place().cell());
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
    }
  }

  static ActionBars bars(Sql sql, int character) throws SQLException {
    record Filled(int bar, int position, Slot slot) {}
    ActionBars bars = ActionBars.EMPTY;
    for (Filled filled :
        sql.list(
            "SELECT * FROM pc_action_slot WHERE character_id = ?",
            row ->
                new Filled(
                    row.getInt("bar"),
                    row.getInt("position"),
                    new Slot(row.getInt("kind"), row.getString("target"))),
            character)) {
      bars = bars.withSlot(filled.bar, filled.position, filled.slot);
    }
    return bars;
  }

  static void replaceBars(Sql sql, int character, ActionBars bars) throws SQLException {
    sql.update("DELETE FROM pc_action_slot WHERE character_id = ?", character);
    for (int bar = 0; bar < bars.bars().size(); bar++) {
      List<Slot> slots = bars.bars().get(bar);
      for (int position = 0; position < slots.size(); position++) {
        Slot slot = slots.get(position);
        if (!slot.equals(Slot.EMPTY)) {
          sql.update(
              "INSERT INTO pc_action_slot VALUES (?, ?, ?, ?, ?)",
              character,
              bar,
              position,
              slot.kind(),
              slot.id());
        }
      }
    }
  }
}
