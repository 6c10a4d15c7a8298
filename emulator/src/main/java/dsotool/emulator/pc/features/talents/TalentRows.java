package dsotool.emulator.pc.features.talents;

import dsotool.db.GameData;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Talent;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;

/** The rows of a character's talents. */
record TalentRows(GameData data) implements CharacterPart<Talents> {
  @Override
  public Key<Talents> key() {
    return Talents.KEY;
  }

  @Override
  public Talents initial(Identity character, PlayerClass playerClass, Instant now) {
    return Talents.NONE;
  }

  @Override
  public Talents load(Sql sql, int id) throws SQLException {
    Sql.Row<Talent.Category> category = row -> Talent.Category.valueOf(row.getString("category"));
    return new Talents(
        sql.map(
            "SELECT * FROM pc_talent_category WHERE character_id = ?",
            category,
            row ->
                new Talents.Tree(
                    row.getInt("preset"), row.getInt("bought_presets"), row.getLong("experience")),
            id),
        sql.map(
            "SELECT * FROM pc_talent WHERE character_id = ?",
            row ->
                new Talents.Choice(
                    category.read(row), row.getInt("preset"), row.getString("talent")),
            row -> row.getInt("rank"),
            id));
  }

  @Override
  public void save(Sql sql, int id, Talents talents) throws SQLException {
    for (Map.Entry<Talent.Category, Talents.Tree> each : talents.trees().entrySet()) {
      Talents.Tree tree = each.getValue();
      sql.update(
          "INSERT OR REPLACE INTO pc_talent_category VALUES (?, ?, ?, ?, ?)",
          id,
          each.getKey().name(),
          tree.preset(),
          tree.boughtPresets(),
          tree.experience());
    }
    sql.update("DELETE FROM pc_talent WHERE character_id = ?", id);
    for (Map.Entry<Talents.Choice, Integer> each : talents.ranks().entrySet()) {
      Talents.Choice choice = each.getKey();
      sql.update(
          "INSERT INTO pc_talent VALUES (?, ?, ?, ?, ?)",
          id,
          choice.category().name(),
          choice.preset(),
          choice.talent(),
          each.getValue());
    }
  }

  @Override
  public Stream<String> unknownIds(Talents talents) {
    return talents.ranks().keySet().stream()
        .map(Talents.Choice::talent)
        .filter(id -> data.talents().all().find(id).isEmpty())
        .sorted();
  }
}
