package dsotool.emulator.pc.saved;

import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.stream.Stream;

/** How one immutable part of a character starts, and is loaded and saved. */
public interface CharacterPart<T> {
  Key<T> key();

  /** The value of a new character. */
  T initial(Identity character, PlayerClass playerClass, Instant now);

  T load(Sql sql, int characterId) throws SQLException;

  /** Called only when the value has changed, in the one transaction that saves the character. */
  void save(Sql sql, int characterId, T value) throws SQLException;

  /** The Ids in the value that the data lacks. They are kept, but never sent to a client. */
  default Stream<String> unknownIds(T value) {
    return Stream.empty();
  }
}
