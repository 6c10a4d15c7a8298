package dsotool.emulator.pc.saved;

import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.world.Parts;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All the parts of a character: the core's, and then each feature's. */
public record CharacterParts(List<CharacterPart<?>> all) {
  Parts load(Sql sql, int id) throws SQLException {
    Parts parts = Parts.NONE;
    for (CharacterPart<?> part : all) {
      parts = loadInto(parts, part, sql, id);
    }
    return parts;
  }

  /** Writes what differs. */
  void save(Sql sql, int id, Parts before, Parts now) throws SQLException {
    for (CharacterPart<?> part : all) {
      if (!now.get(part.key()).equals(before.values().get(part.key()))) {
        save(part, sql, id, now);
      }
    }
  }

  public Parts initial(Identity character, PlayerClass playerClass, Instant now) {
    return new Parts(
        all.stream()
            .collect(
                Collectors.toUnmodifiableMap(
                    CharacterPart::key, part -> part.initial(character, playerClass, now))));
  }

  public List<String> unknownIds(Parts parts) {
    return all.stream().flatMap(part -> unknownIds(part, parts)).distinct().toList();
  }

  private static <T> Parts loadInto(Parts parts, CharacterPart<T> part, Sql sql, int id)
      throws SQLException {
    return parts.with(part.key(), part.load(sql, id));
  }

  private static <T> void save(CharacterPart<T> part, Sql sql, int id, Parts parts)
      throws SQLException {
    part.save(sql, id, parts.get(part.key()));
  }

  private static <T> Stream<String> unknownIds(CharacterPart<T> part, Parts parts) {
    return part.unknownIds(parts.get(part.key()));
  }
}
