package dsotool.emulator.ps2.lobby;

import dsotool.emulator.ps2.line.Refusal;
import dsotool.protocol.ps2.TagFields;
import java.util.regex.Pattern;

/** Checks what players type into the game's forms, and refuses with the code for that field. */
final class Forms {
  private static final int MAX_ACCOUNT_NAME = 16;

  /** The size of the room preview's buffer. */
  private static final int MAX_ROOM_NAME = 14;

  private static final Pattern NAME = Pattern.compile("[!-~]([ -~]*[!-~])?");

  /** The characters left out would break the persona list, a buddy roster or the buddy sign-in. */
  private static final Pattern PERSONA = Pattern.compile("[^,\"@/.:]{3,12}");

  private static final Pattern MAIL = Pattern.compile("|(?=.{3,64}$)[!-~&&[^@]]+@[!-~&&[^@]]+");
  private static final String PLAYERS_CATEGORY = "C.";

  private Forms() {}

  static String accountName(String name) {
    Refusal.BAD_LENGTH.unless(name.length() <= MAX_ACCOUNT_NAME);
    Refusal.BAD_NAME.unless(NAME.matcher(name).matches());
    return name;
  }

  static String personaName(String name) {
    Refusal.BAD_PERSONA.unless(PERSONA.matcher(name).matches() && NAME.matcher(name).matches());
    return name;
  }

  static String roomName(String name) {
    Refusal.BAD_LENGTH.unless(name.length() <= MAX_ROOM_NAME);
    Refusal.BAD_NAME.unless(
        name.startsWith(PLAYERS_CATEGORY)
            && name.length() > PLAYERS_CATEGORY.length()
            && NAME.matcher(name).matches());
    return name;
  }

  /** It may be empty, since no mail is ever sent. */
  static String mail(TagFields form, String otherwise) {
    String mail = form.find("MAIL").orElse(otherwise);
    Refusal.BAD_MAIL.unless(MAIL.matcher(mail).matches());
    return mail;
  }

  static String spam(TagFields form, String otherwise) {
    String spam = form.text("SPAM").isEmpty() ? otherwise : form.text("SPAM");
    Refusal.BAD_SPAM_CHOICE.unless(spam.matches("[YN]{2}"));
    return spam;
  }

  /** Neither is kept: the server has no use for them. */
  static void checkBirthAndGender(TagFields form) {
    Refusal.BAD_BIRTH_DATE.unless(form.text("BORN").matches("|\\d{8}"));
    Refusal.BAD_GENDER.unless(form.text("GEND").matches("[MF]?"));
  }
}
