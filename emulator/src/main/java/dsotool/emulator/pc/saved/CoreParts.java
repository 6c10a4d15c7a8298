package dsotool.emulator.pc.saved;

import dsotool.db.GameData;
import dsotool.db.map.MapAccess;
import dsotool.db.map.Point;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.world.Career;
import dsotool.emulator.pc.world.KnownMaps;
import dsotool.emulator.pc.world.Location;
import dsotool.emulator.pc.world.Purchases;
import dsotool.emulator.pc.world.Purse;
import dsotool.emulator.pc.world.VisitedMaps;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The core's parts. Those that lie in the character's own row are read here. */
public final class CoreParts {
  private static final String ROW = "SELECT * FROM pc_character WHERE id = ?";

  private CoreParts() {}

  public static List<CharacterPart<?>> of(GameData data, MapAccess startMap) {
    return List.of(
        new CareerPart(),
        new PursePart(),
        new LocationPart(data, startMap.map().id()),
        new NameRows<>(
            VisitedMaps.KEY, "pc_visited_map", "name", VisitedMaps::new, VisitedMaps::names),
        new NameRows<>(Purchases.KEY, "pc_purchase", "offer", Purchases::new, Purchases::offers));
  }

  private record CareerPart() implements CharacterPart<Career> {
    @Override
    public Key<Career> key() {
      return Career.KEY;
    }

    @Override
    public Career initial(Identity character, PlayerClass playerClass, Instant now) {
      return new Career(1, 0);
    }

    @Override
    public Career load(Sql sql, int id) throws SQLException {
      return sql.first(ROW, row -> new Career(row.getInt("level"), row.getLong("experience")), id)
          .orElseThrow();
    }

    @Override
    public void save(Sql sql, int id, Career career) throws SQLException {
      sql.update(
          "UPDATE pc_character SET level = ?, experience = ? WHERE id = ?",
          career.level(),
          career.experience(),
          id);
    }
  }

  /** Its andermant goes to {@link AccountWallet}. */
  private record PursePart() implements CharacterPart<Purse> {
    @Override
    public Key<Purse> key() {
      return Purse.KEY;
    }

    @Override
    public Purse initial(Identity character, PlayerClass playerClass, Instant now) {
      return new Purse(0, 0, Map.of());
    }

    @Override
    public Purse load(Sql sql, int id) throws SQLException {
      Map<String, Long> others =
          sql.map(
              "SELECT * FROM pc_currency WHERE character_id = ?",
              row -> row.getString("currency"),
              row -> row.getLong("amount"),
              id);
      return sql.first(ROW, row -> new Purse(row.getLong("gold"), 0, others), id).orElseThrow();
    }

    @Override
    public void save(Sql sql, int id, Purse purse) throws SQLException {
      sql.update("UPDATE pc_character SET gold = ? WHERE id = ?", purse.gold(), id);
      sql.update("DELETE FROM pc_currency WHERE character_id = ?", id);
      for (Map.Entry<String, Long> each : purse.others().entrySet()) {
        sql.update("INSERT INTO pc_currency VALUES (?, ?, ?)", id, each.getKey(), each.getValue());
      }
    }
  }

  private record LocationPart(GameData data, String startMap) implements CharacterPart<Location> {
    @Override
    public Key<Location> key() {
      return Location.KEY;
    }

    @Override
    public Location initial(Identity character, PlayerClass playerClass, Instant now) {
      return new Location(startMap, "", startMap, null, null, 0);
    }

    @Override
    public Location load(Sql sql, int id) throws SQLException {
      return sql.first(
              ROW,
              row ->
                  new Location(
                      row.getString("map"),
                      row.getString("access"),
                      row.getString("town"),
                      row.getString("entry"),
                      row.getObject("x") == null
                          ? null
                          : new Point(row.getFloat("x"), row.getFloat("y"), row.getFloat("z")),
                      row.getFloat("heading")),
              id)
          .orElseThrow();
    }

    @Override
    public void save(Sql sql, int id, Location where) throws SQLException {
      Optional<Point> position = Optional.ofNullable(where.position());
      sql.update(
          "UPDATE pc_character SET map = ?, access = ?, town = ?, entry = ?, x = ?, y = ?, z = ?,"
              + " heading = ? WHERE id = ?",
          where.map(),
          where.access(),
          where.town(),
          where.entry(),
          position.map(Point::x).orElse(null),
          position.map(Point::y).orElse(null),
          position.map(Point::z).orElse(null),
          where.heading(),
          id);
    }

    @Override
    public Stream<String> unknownIds(Location where) {
      return Stream.of(where.map(), where.town())
          .filter(map -> KnownMaps.find(data, map).isEmpty());
    }
  }
}
