package dsotool.emulator.pc.saved;

import dsotool.emulator.store.Names;
import dsotool.protocol.pc.message.SessionId;
import java.util.regex.Pattern;

/** An account made by {@code account add}. The session id is its one credential. */
public record PcAccount(int id, String name, SessionId session) {
  public static final String NAME_RULE =
      "an account's name is 1 to 32 letters, digits and _.@- and starts with a letter or digit.";

  private static final Pattern NAME =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_.@-]{0,31}");

  public static boolean isName(String text) {
    return NAME.matcher(text).matches() && Names.isVisible(text);
  }
}
