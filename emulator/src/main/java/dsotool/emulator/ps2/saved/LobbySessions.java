package dsotool.emulator.ps2.saved;

import dsotool.emulator.store.Store;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the lobby and the buddy tier must know of each other, since they may run apart. */
public record LobbySessions(Store store) {
  /** Notes that the persona which holds this key is in the lobby tier with this token. */
  public boolean enter(String key, String lobbyToken) {
    return store.write(
        sql ->
            sql.update(
                    "UPDATE ps2_persona SET lobby = ?, messenger_lost = 0 WHERE key_hash = ?",
                    lobbyToken,
                    Personas.digest(key))
                > 0);
  }

  /** Does nothing if the persona has signed in again since, and so has another key. */
  public boolean leave(Persona persona, String key) {
    return store.write(
        sql ->
            sql.update(
                    "UPDATE ps2_persona SET lobby = NULL, messenger_lost = 0 WHERE id = ? AND"
                        + " (key_hash = ? OR key_hash IS NULL)",
                    persona.id(),
                    Personas.digest(key))
                > 0);
  }

  /** False if the persona is not in the lobby. */
  public boolean setMessengerLost(Persona persona, boolean lost) {
    return store.write(
        sql ->
            sql.update(
                    "UPDATE ps2_persona SET messenger_lost = ? WHERE id = ? AND lobby NOT NULL",
                    lost,
                    persona.id())
                > 0);
  }

  public List<Persona> withoutMessenger(String lobbyToken) {
    return store.read(
        sql ->
            sql.list(
                "SELECT id, name FROM ps2_persona WHERE messenger_lost AND lobby = ?",
                Personas::read,
                lobbyToken));
  }

  /** Those of the personas that are in a running lobby, each with the personas that it blocks. */
  public Map<Persona, Set<Persona>> inLobbyAmong(Collection<Persona> personas) {
    String ids = personas.stream().map(Persona::id).toList().toString();
    return store.read(
        sql -> {
          Map<Persona, Set<Persona>> found = new HashMap<>();
          for (Persona persona :
              sql.list(
                  "SELECT id, name FROM ps2_persona WHERE id IN (SELECT value FROM json_each(?))"
                      + " AND lobby IN (SELECT token FROM tier)",
                  Personas::read,
                  ids)) {
            found.put(
                persona,
                Set.copyOf(
                    sql.list(
                        "SELECT id, name FROM ps2_contact JOIN ps2_persona ON id = other_id WHERE"
                            + " owner_id = ? AND list = 'BLOCKED'",
                        Personas::read,
                        persona.id())));
          }
          return found;
        });
  }
}
