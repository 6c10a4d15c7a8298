package dsotool.emulator.ps2.session;

import java.util.Locale;

/** The error codes that are sent. Never add {@code auth} for the lobby: it ends the session. */
public enum Refusal {
  NOT_SIGNED_IN("maut"),
  FIELD_MISSING("miss"),
  /** Known from a later EA server; that this game understands it is a guess. */
  NOT_SUPPORTED("badc"),
  NO_SUCH_ACCOUNT("imst"),
  WRONG_PASSWORD("pass"),
  BAD_NEW_PASSWORD("ipas"),
  BANNED("blak"),
  LOCKED_OUT("lock"),
  NAME_TAKEN("dupl"),
  BAD_NAME("inam"),
  BAD_LENGTH("elen"),
  BAD_MAIL("mail"),
  BAD_BIRTH_DATE("born"),
  BAD_GENDER("gend"),
  TOO_YOUNG("tooy"),
  BAD_PARENT_MAIL("pmal"),
  BAD_SPAM_CHOICE("spam"),
  TOO_MANY_ACCOUNTS("many"),
  /** A guess: the game has no code for this. */
  REGISTRATION_CLOSED("many"),
  BAD_PERSONA("iper"),
  TOO_MANY_PERSONAS("maxp"),
  NO_MAIL_SERVICE("neml"),
  NO_SUCH_ROOM("urom"),
  FULL("full"),
  NO_SUCH_USER("uusr"),
  NOT_IN_ROOM("nrom"),
  IN_A_RACE("ingm"),
  BUDDY_NOT_SIGNED_IN("auth"),
  BUDDY_UNKNOWN("user"),

  /** That this code suits a full list or mailbox is a guess. */
  BUDDY_FULL("rsrc"),

  /** A guess: the game's code for a fault of the server is not known. */
  STORE_FAILED("dber");

  private final String code;

  Refusal(String code) {
    this.code = code;
  }

  public String code() {
    return code;
  }

  /** What the code means, for the log. */
  String words() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  public RefusedException exception() {
    return new RefusedException(this);
  }

  public void unless(boolean condition) {
    if (!condition) {
      throw exception();
    }
  }
}
