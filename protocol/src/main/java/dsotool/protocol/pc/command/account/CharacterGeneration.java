package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import java.util.List;

/**
 * The character editor's one message, for both directions.
 *
 * @param characterId 0 in a request; the new id in the answer
 */
public record CharacterGeneration(
    int operation,
    int denyReason,
    int characterClass,
    int gender,
    int characterId,
    int previewId,
    Style style,
    String name,
    List<Integer> words,
    List<Float> matrix,
    List<Boolean> flags,
    String locale,
    String token)
    implements Command {
  public static final int OPEN_EDITOR = 1;
  public static final int EDITOR_DEFAULTS = 2;
  public static final int CREATE = 3;
  public static final int REFUSED = 4;
  public static final int CREATED = 5;

  public static final int NAME_TAKEN = 1;

  // What the client makes of the other reasons is a guess.
  public static final int NAME_TOO_SHORT = 2;
  public static final int BAD_CHARACTER = 3;
  public static final int UNKNOWN_REASON = 8;

  private static final List<Float> IDENTITY =
      List.of(1f, 0f, 0f, 0f, 0f, 1f, 0f, 0f, 0f, 0f, 1f, 0f, 0f, 0f, 0f, 1f);

  public static CharacterGeneration request(int operation, String name, Look look) {
    return new CharacterGeneration(
        operation,
        0,
        look.characterClass(),
        look.gender(),
        0,
        0,
        look.style(),
        name,
        List.of(0, 0, 0, 0),
        IDENTITY,
        List.of(false, false),
        "",
        "");
  }

  /** The server answers with the request itself, these three fields changed. */
  public CharacterGeneration answered(int newOperation, int reason, int newCharacterId) {
    return new CharacterGeneration(
        newOperation,
        reason,
        characterClass,
        gender,
        newCharacterId,
        previewId,
        style,
        name,
        words,
        matrix,
        flags,
        locale,
        token);
  }
}
