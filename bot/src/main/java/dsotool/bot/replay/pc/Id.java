package dsotool.bot.replay.pc;

import dsotool.captures.traffic.Conversation;

/**
 * A number that a server handed out.
 *
 * @param connection the recorded one within which it holds; 0 if it holds everywhere
 */
record Id(Kind kind, int connection, int value) {
  enum Kind {
    CHARACTER,
    /** An actor that has been announced, and that the client must ask about to learn what it is. */
    STRANGER,
    ACTOR,
    ITEM
  }

  static Id of(Kind kind, Conversation connection, int value) {
    return new Id(kind, kind == Kind.CHARACTER ? 0 : connection.number(), value);
  }

  Id withValue(int other) {
    return new Id(kind, connection, other);
  }

  boolean isAlike(Id other) {
    return kind == other.kind && connection == other.connection;
  }
}
