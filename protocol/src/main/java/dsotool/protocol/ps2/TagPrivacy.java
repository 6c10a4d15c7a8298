package dsotool.protocol.ps2;

import dsotool.protocol.wire.Privacy;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Says which fields let a reader act as a player, and which tell who the player is. */
final class TagPrivacy {
  private static final Set<String> SECRET = Set.of("PASS", "CHNG", "SKEY", "LKEY", "MASK", "AUTH");

  /** Names, addresses, the MAC, the sign-up form, and whatever players type. */
  private static final Set<String> PERSONAL =
      Set.of(
          "NAME",
          "PERS",
          "PERSONAS",
          "OPTS",
          "USER",
          "FUSR",
          "PRIV",
          "FIND",
          "REPT",
          "NAME0",
          "NAME1",
          "SELF",
          "HOST",
          "OPPO",
          "P1",
          "P2",
          "P3",
          "P4",
          "N",
          "H",
          "ADDR",
          "FROM",
          "A",
          "BUDDY_URL",
          "BUDDY_SERVER",
          "MID",
          "MAIL",
          "PMAIL",
          "BORN",
          "GEND",
          "TEXT",
          "BODY",
          "DESC",
          "ROOM",
          "GROUP");

  /** As {@code verb KEY}: a key means different things under different verbs. */
  private static final Map<String, Privacy> EXCEPTIONS =
      Map.of(
          "news NAME", Privacy.PUBLIC,
          "chal HOST", Privacy.PUBLIC,
          "+rnk A", Privacy.PUBLIC,
          "+msg T", Privacy.PERSONAL,
          "+who R", Privacy.PERSONAL);

  private TagPrivacy() {}

  static Privacy of(String verb, String key) {
    String upper = key.toUpperCase(Locale.ROOT);
    if (SECRET.contains(upper)) {
      return Privacy.SECRET;
    }
    return EXCEPTIONS.getOrDefault(
        verb + " " + upper, PERSONAL.contains(upper) ? Privacy.PERSONAL : Privacy.PUBLIC);
  }
}
