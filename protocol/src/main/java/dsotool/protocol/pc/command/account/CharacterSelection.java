package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/**
 * The selection screen's one message, for both directions.
 *
 * @param flag set in the client's request for the roster
 * @param extra only from release 261_219 on; its meaning is unknown, and 0 is a guess
 * @param equipment what the selected character wears, one record for each occupied slot
 */
public record CharacterSelection(
    int operation,
    int denyReason,
    int characterId,
    int accountId,
    int slots,
    boolean flag,
    int alterations,
    int extra,
    String locale,
    List<RosterEntry> characters,
    List<RosterItem> equipment)
    implements Command {
  public static final int ROSTER = 1;
  public static final int SEND_ROSTER = 2;
  public static final int PLAY = 3;
  public static final int REFUSED = 4;
  public static final int GRANTED = 5;
  public static final int DELETE = 6;
  public static final int SHOW_EQUIPMENT = 8;
  public static final int EQUIPMENT = 9;

  /** What the client sends: an operation, a character, and zeros. */
  public static CharacterSelection request(int operation, int characterId) {
    return new CharacterSelection(
        operation, 0, characterId, 0, 0, operation == SEND_ROSTER, 0, 0, "", List.of(), List.of());
  }
}
