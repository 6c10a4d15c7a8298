package dsotool.protocol.ps2;

import dsotool.protocol.wire.Privacy;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Says which fields let a reader act as a player, and which tell who the player is. */
public final class TagPrivacy {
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

  /** The other keys whose meaning is known. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          // Signing in.
          "PROD|VERS|LANG|SLUS|PORT|SESS|DIRECT|DOWN|TOS|HWFLAG|HWMASK|SPAM|ALTS|MINAGE|LAST|TIME"
              + "|ROOMS|USERS|RANKS|MESGS|MORE|SLOTS|BUDDY_PORT|STATUS|REF"
              // Rooms and chat.
              + "|IDENT|COUNT|FLAGS|LIDENT|LCOUNT|MAX|ATTR|RI|RT|RF|[DFILPRSTXZ]"
              // Races and rankings.
              + "|SEED|WHEN|MODE|RACETIME|RANK|STAT|INDEX|CHAN|START|RANGE"
              + "|(STARTPOS|FINISPOS|LAPSCOMP|LAPSLED|DISCTIME|DISQTIME)[01]"
              + "|SET_(TRACK|TRACKID|RANKED|RACELEN|AIDIFF|NUMAI|DAMAGE|SETUPS|ASSISTS|CAUTIONS|CONSUME)"
              // The messenger.
              + "|PRES|SHOW|LRSC|LIST|ID|SIZE|MAXR|TYPE|SECS");

  /** As {@code verb KEY}: a key means different things under different verbs. */
  private static final Map<String, Privacy> EXCEPTIONS =
      Map.of("news NAME", Privacy.PUBLIC, "chal HOST", Privacy.PUBLIC, "+rnk A", Privacy.PUBLIC);

  private static final Set<String> PERSONAL_UNDER_VERB =
      Set.of(
          "+msg T",
          "+who R",
          "+usr X",
          "+who X",
          "onln X",
          "PSET STAT",
          "PSET PROD",
          "PGET STAT",
          "PGET PROD");

  private TagPrivacy() {}

  /** The keys whose values every view masks, in upper case. */
  public static Set<String> secretKeys() {
    return SECRET;
  }

  /** False for a key that nobody has described, whose value could be anything. */
  public static boolean knows(String key) {
    String upper = key.toUpperCase(Locale.ROOT);
    return SECRET.contains(upper) || PERSONAL.contains(upper) || HARMLESS.matcher(upper).matches();
  }

  static Privacy of(String verb, String key) {
    String upper = key.toUpperCase(Locale.ROOT);
    if (SECRET.contains(upper)) {
      return Privacy.SECRET;
    }
    return EXCEPTIONS.getOrDefault(
        verb + " " + upper,
        PERSONAL.contains(upper) || PERSONAL_UNDER_VERB.contains(verb + " " + upper)
            ? Privacy.PERSONAL
            : Privacy.PUBLIC);
  }
}
