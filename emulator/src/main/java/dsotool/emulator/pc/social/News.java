package dsotool.emulator.pc.social;

/**
 * Something that a character is to be told, on whichever tier it is.
 *
 * @param subject a group, a guild or a match
 * @param other the character that it comes from, or 0
 */
public record News(int character, Kind kind, int status, int subject, int other, String otherName) {
  /** The store holds these names. */
  public enum Kind {
    /** Its group has changed, or it has none any more. The next two are alike. */
    GROUP,
    GUILD,
    CONTACTS,
    INVITED,
    GROUP_INVITATION_ANSWERED,
    JOIN_REQUEST_ANSWERED,
    GROUP_EDITED,
    KICKED_FROM_GROUP,
    GUILD_FOUNDED,
    GUILD_RENAMED,
    GUILD_INVITATION_ANSWERED,
    GUILD_MESSAGE,
    KICKED_FROM_GUILD,
    /** The subject is the mode. */
    QUEUE,
    MATCH_FOUND,
    MATCH_BEGINS
  }
}
