package dsotool.emulator.ps2.saved;

import dsotool.emulator.store.Store;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;

/** Buddy messages that have not reached their recipient yet. */
public record Mailboxes(Store store, InstantSource calendar) {
  private static final int MAX_HELD = 100;

  /** So that one sender cannot fill a mailbox against all others. */
  private static final int MAX_HELD_FROM_ONE = 20;

  /** Ids rise in the order of sending; {@code sent} is in Unix seconds. */
  public record Letter(long id, String sender, String body, long sent) {}

  /** False if the mailbox is full, or the sender has been deleted. */
  public boolean post(Persona sender, Persona recipient, String body, Duration life) {
    long now = calendar.instant().getEpochSecond();
    return store.write(
        sql -> {
          sql.update("DELETE FROM ps2_message WHERE expires <= ?", now);
          return sql.update(
                  """
                  INSERT INTO ps2_message (recipient_id, sender_id, body, sent, expires)
                  SELECT ?1, id, ?3, ?4, ?5 FROM ps2_persona WHERE id = ?2 AND (
                    SELECT count(*) < ?6 AND total(sender_id = ?2) < ?7
                    FROM ps2_message WHERE recipient_id = ?1)
                  """,
                  recipient.id(),
                  sender.id(),
                  body,
                  now,
                  now + life.toSeconds(),
                  MAX_HELD,
                  MAX_HELD_FROM_ONE)
              > 0;
        });
  }

  public List<Letter> heldFor(Persona recipient) {
    return store.read(
        sql ->
            sql.list(
                """
                SELECT m.id, name, body, sent FROM ps2_message m
                JOIN ps2_persona p ON p.id = sender_id
                WHERE recipient_id = ? AND expires > ? ORDER BY m.id
                """,
                row ->
                    new Letter(row.getLong(1), row.getString(2), row.getString(3), row.getLong(4)),
                recipient.id(),
                calendar.instant().getEpochSecond()));
  }

  /** Returns how many were forgotten. */
  public int forgetUpTo(Persona recipient, long lastDelivered) {
    return store.write(
        sql ->
            sql.update(
                "DELETE FROM ps2_message WHERE recipient_id = ? AND id <= ?",
                recipient.id(),
                lastDelivered));
  }
}
