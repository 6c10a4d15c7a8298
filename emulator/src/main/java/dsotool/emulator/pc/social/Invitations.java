package dsotool.emulator.pc.social;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The invitations that have been made. An answer counts only if it takes one of them, once. */
public record Invitations(Caller caller) {
  private static final int SECONDS_VALID = 300;

  /** With those that wait, since a client sends ten at once. */
  private static final int MAX_FROM_ONE_SENDER = 20;

  /** How an invitation to a group or a guild has ended, by its number on the wire. */
  public static final int JOINED = 0;

  public static final int DECLINED = 1;
  public static final int HAS_ONE = 2;
  public static final int OFFLINE = 3;
  public static final int UNKNOWN_NAME = 4;
  public static final int NOT_ALLOWED = 5;
  public static final int ASKED_ALREADY = 8;

  public enum Kind {
    TO_GROUP(1),
    JOIN_REQUEST(2),
    TO_GUILD(3);

    public final int wireNumber;

    Kind(int wireNumber) {
      this.wireNumber = wireNumber;
    }
  }

  /** {@code subject} is the group or the guild, and {@code name} its name. */
  public record Waiting(Kind kind, Profile sender, int subject, String name, Instant sent) {}

  /** Why nothing of this kind can be sent there, if that is so. */
  public OptionalInt obstacleTo(Kind kind, Optional<Profile> receiver) throws SQLException {
    if (receiver.isEmpty() || receiver.get().id() == caller.id()) {
      return OptionalInt.of(UNKNOWN_NAME);
    }
    if (!receiver.get().online()) {
      return OptionalInt.of(OFFLINE);
    }
    if (new Contacts(caller).eitherIgnores(receiver.get().id())) {
      return OptionalInt.of(DECLINED);
    }
    caller
        .sql()
        .update("DELETE FROM pc_invitation WHERE sent <= ?", caller.seconds() - SECONDS_VALID);
    List<Boolean> same =
        caller
            .sql()
            .list(
                "SELECT receiver_id = ? AND kind = ? FROM pc_invitation WHERE sender_id = ?",
                row -> row.getBoolean(1),
                receiver.get().id(),
                kind.wireNumber,
                caller.id());
    return same.contains(true) || same.size() >= MAX_FROM_ONE_SENDER
        ? OptionalInt.of(ASKED_ALREADY)
        : OptionalInt.empty();
  }

  public void send(Kind kind, int receiver, int subject, String name) throws SQLException {
    caller
        .sql()
        .update(
            "INSERT INTO pc_invitation VALUES (?, ?, ?, ?, ?, ?)",
            receiver,
            kind.wireNumber,
            caller.id(),
            subject,
            name,
            caller.seconds());
    caller.tell(receiver, News.Kind.INVITED, kind.wireNumber, subject);
  }

  /** Whether there was such an invitation to this character. */
  public boolean take(Kind kind, int sender, int subject) throws SQLException {
    return caller
            .sql()
            .update(
                "DELETE FROM pc_invitation WHERE receiver_id = ? AND kind = ? AND sender_id = ? AND"
                    + " subject = ? AND sent > ?",
                caller.id(),
                kind.wireNumber,
                sender,
                subject,
                caller.seconds() - SECONDS_VALID)
        > 0;
  }

  /** Those of a sender who has been ignored since are withheld. */
  public List<Waiting> waiting() throws SQLException {
    return caller
        .sql()
        .list(
            """
            SELECT * FROM pc_invitation WHERE receiver_id = ?1 AND sent > ?2
              AND sender_id NOT IN (SELECT other_id FROM pc_contact WHERE character_id = ?1 AND list = 'IGNORED')
            ORDER BY sent DESC LIMIT 50
            """,
            row -> {
              int number = row.getInt("kind");
              return new Waiting(
                  Stream.of(Kind.values())
                      .filter(kind -> kind.wireNumber == number)
                      .findFirst()
                      .orElseThrow(),
                  caller.find(row.getInt("sender_id")).orElseThrow(),
                  row.getInt("subject"),
                  row.getString("name"),
                  Instant.ofEpochSecond(row.getLong("sent")));
            },
            caller.id(),
            caller.seconds() - SECONDS_VALID);
  }
}
