package dsotool.emulator.pc.features.consumables;

import dsotool.db.GameData;
import dsotool.db.grammar.Tokens;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows of a character's saved effects. */
record EffectRows(GameData data) implements CharacterPart<SavedEffects> {
  @Override
  public Key<SavedEffects> key() {
    return SavedEffects.KEY;
  }

  @Override
  public SavedEffects initial(Identity character, PlayerClass playerClass, Instant now) {
    return new SavedEffects(List.of());
  }

  @Override
  public SavedEffects load(Sql sql, int id) throws SQLException {
    return new SavedEffects(
        sql.list(
            "SELECT * FROM pc_effect WHERE character_id = ?",
            row ->
                new SavedEffects.Saved(
                    row.getString("effect"),
                    Tokens.split(row.getString("parameters"), " ").stream()
                        .map(Double::valueOf)
                        .toList(),
                    row.getInt("stacks"),
                    row.getInt("ticks_left"),
                    Instant.ofEpochSecond(row.getLong("saved"))),
            id));
  }

  @Override
  public void save(Sql sql, int id, SavedEffects effects) throws SQLException {
    sql.update("DELETE FROM pc_effect WHERE character_id = ?", id);
    for (SavedEffects.Saved each : effects.all()) {
      sql.update(
          "INSERT INTO pc_effect VALUES (?, ?, ?, ?, ?, ?)",
          id,
          each.effect(),
          each.parameters().stream().map(String::valueOf).collect(Collectors.joining(" ")),
          each.stacks(),
          each.ticksLeft(),
          each.at().getEpochSecond());
    }
  }

  @Override
  public Stream<String> unknownIds(SavedEffects effects) {
    return effects.all().stream()
        .map(SavedEffects.Saved::effect)
        .filter(id -> data.effects().find(id).isEmpty());
  }
}
