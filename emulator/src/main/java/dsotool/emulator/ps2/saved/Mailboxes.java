package dsotool.emulator.ps2.saved;

import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;

/** Buddy messages that have not reached their recipient yet, or may have to be sent again. */
public record Mailboxes(Store store, InstantSource calendar) {
  private static final int MAX_HELD = 100;

  /** So that one sender cannot fill a mailbox against all others. */
  private static final int MAX_HELD_FROM_ONE = 20;

  /** The console keeps this many from each contact. */
  private static final int KEPT_FROM_ONE = 5;

  /** How old a message may be and still be sent again after a race. This is a guess. */
  private static final Duration RECENT = Duration.ofHours(3);

  private static final Duration NOTICE_LIFE = Duration.ofDays(3);

  /** Ids rise in the order of sending; {@code sent} is in Unix seconds. */
  public record Letter(long id, String sender, String body, long sent) {}

  /** False if the mailbox is full, or the sender has been deleted. */
  public boolean post(Persona sender, Persona recipient, String body, Duration life) {
    return store.write(sql -> insert(sql, sender, recipient, body, life, "HELD"));
  }

  /** Posts a message in the sender's name, in place of an earlier notice that still waits. */
  public void notify(Persona sender, Persona recipient, String body) {
    withdrawNotice(sender, recipient);
    store.change(sql -> insert(sql, sender, recipient, body, NOTICE_LIFE, "NOTICE"));
  }

  public void withdrawNotice(Persona sender, Persona recipient) {
    store.change(
        sql ->
            sql.update(
                "DELETE FROM ps2_message WHERE recipient_id = ? AND sender_id = ? AND state ="
                    + " 'NOTICE'",
                recipient.id(),
                sender.id()));
  }

  public List<Letter> heldFor(Persona recipient) {
    return store.read(
        sql ->
            sql.list(
                """
                SELECT m.id, name, body, sent FROM ps2_message m
                JOIN ps2_persona p ON p.id = sender_id
                WHERE recipient_id = ? AND expires > ? AND state <> 'DELIVERED' ORDER BY m.id
                """,
                row ->
                    new Letter(row.getLong(1), row.getString(2), row.getString(3), row.getLong(4)),
                recipient.id(),
                calendar.instant().getEpochSecond()));
  }

  /** Keeps what the console's inbox now holds, and returns how many messages were marked. */
  public int markDelivered(Persona recipient, long lastDelivered) {
    return store.write(
        sql -> {
          sql.update(
              "DELETE FROM ps2_message WHERE recipient_id = ? AND id <= ? AND state = 'NOTICE'",
              recipient.id(),
              lastDelivered);
          int marked =
              sql.update(
                  "UPDATE ps2_message SET state = 'DELIVERED' WHERE recipient_id = ? AND id <= ?",
                  recipient.id(),
                  lastDelivered);
          sql.update(
              """
              DELETE FROM ps2_message WHERE id IN (
                SELECT id FROM (
                  SELECT id, row_number() OVER (PARTITION BY sender_id ORDER BY id DESC) AS age
                  FROM ps2_message WHERE recipient_id = ? AND state = 'DELIVERED')
                WHERE age > ?)
              """,
              recipient.id(),
              KEPT_FROM_ONE);
          return marked;
        });
  }

  /** A race empties the console's inbox. Returns how many messages will be sent again. */
  public int holdAgain(Persona recipient) {
    return store.write(
        sql ->
            sql.update(
                "UPDATE ps2_message SET state = 'HELD' WHERE recipient_id = ? AND state ="
                    + " 'DELIVERED' AND sent > ?",
                recipient.id(),
                calendar.instant().minus(RECENT).getEpochSecond()));
  }

  public void forgetDelivered(Persona recipient) {
    store.change(
        sql ->
            sql.update(
                "DELETE FROM ps2_message WHERE recipient_id = ? AND state = 'DELIVERED'",
                recipient.id()));
  }

  private boolean insert(
      Sql sql, Persona sender, Persona recipient, String body, Duration life, String state)
      throws SQLException {
    long now = calendar.instant().getEpochSecond();
    sql.update("DELETE FROM ps2_message WHERE expires <= ?", now);
    return sql.update(
            """
            INSERT INTO ps2_message (recipient_id, sender_id, body, sent, expires, state)
            SELECT ?1, id, ?3, ?4, ?5, ?8 FROM ps2_persona WHERE id = ?2 AND (
              SELECT count(*) < ?6 AND total(sender_id = ?2) < ?7 FROM ps2_message
              WHERE recipient_id = ?1 AND state = 'HELD')
            """,
            recipient.id(),
            sender.id(),
            body,
            now,
            now + life.toSeconds(),
            MAX_HELD,
            MAX_HELD_FROM_ONE,
            state)
        > 0;
  }
}
