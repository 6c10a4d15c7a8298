package dsotool.emulator.ps2.lobby;

import dsotool.emulator.ps2.saved.Ps2Account;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.protocol.ps2.TagFields;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.regex.Pattern;

/** Checks what players type into the game's forms, and refuses with the code for that field. */
final class FormChecks {

  static final int MAX_PERSONA = 12;

  private static final int MAX_ROOM_NAME = 32;

  /** The characters left out would break the persona list, a buddy roster or the buddy sign-in. */
  private static final Pattern PERSONA = Pattern.compile("[^,\"@/.:]{3,12}");

  private static final Pattern MAIL = Pattern.compile("|(?=.{3,64}$)[!-~&&[^@]]+@[!-~&&[^@]]+");
  private static final String PLAYERS_CATEGORY = "C.";

  private FormChecks() {}

  static String accountName(String name) {
    Refusal.BAD_LENGTH.unless(Ps2Account.fits(name));
    Refusal.BAD_NAME.unless(Ps2Account.isTypeable(name));
    return name;
  }

  static String personaName(String name) {
    Refusal.BAD_PERSONA.unless(PERSONA.matcher(name).matches() && Ps2Account.isTypeable(name));
    return name;
  }

  static String roomName(String name) {
    Refusal.BAD_LENGTH.unless(name.length() <= MAX_ROOM_NAME);
    Refusal.BAD_NAME.unless(
        name.startsWith(PLAYERS_CATEGORY)
            && name.length() > PLAYERS_CATEGORY.length()
            && Ps2Account.isTypeable(name));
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

  /** Someone younger than the form's own {@code MINAGE} must give a parent's address. */
  static void checkAge(TagFields form, LocalDate today) {
    String parent = form.text("PMAIL");
    Refusal.BAD_PARENT_MAIL.unless(MAIL.matcher(parent).matches());
    int leastAge = form.number("MINAGE");
    if (leastAge > 0 && !form.text("BORN").isEmpty() && parent.isEmpty()) {
      // Dates in the form YYYYMMDD differ by 10,000 for each whole year.
      int now = Integer.parseInt(today.format(DateTimeFormatter.BASIC_ISO_DATE));
      Refusal.TOO_YOUNG.unless((now - form.number("BORN")) / 10_000 >= leastAge);
    }
  }
}
