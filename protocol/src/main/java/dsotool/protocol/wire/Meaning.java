package dsotool.protocol.wire;

/** What a field stands for, where a tool that studies traffic must treat it specially. */
public enum Meaning {
  PLAIN,
  /** A time or a tick. */
  CLOCK,
  /** The id of something that lives in the world. */
  ACTOR,
  /** A number that each run hands out afresh: an item, a cast, a GUID. */
  SERIAL,
  ACCOUNT,
  CHARACTER,
  /** RakNet's seven bytes of address and port. */
  ADDRESS,
  /** A host or a port, written as text. */
  ENDPOINT,
  /** A line of the chat tier, which holds names and what players typed. */
  CHAT,
  /** A wire index of the skill table. */
  SKILL,
  /** A wire index of the status effect table. */
  EFFECT;

  /** Whether two sound runs of the same session differ in it. */
  public boolean variesByRun() {
    return switch (this) {
      case CLOCK, ACTOR, SERIAL, ACCOUNT, CHARACTER, ADDRESS, ENDPOINT -> true;
      case PLAIN, CHAT, SKILL, EFFECT -> false;
    };
  }
}
