package dsotool.protocol.pc.message;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.BLOB;
import static dsotool.protocol.wire.Types.I32;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U8;
import static dsotool.protocol.wire.Types.UNDECODED;

import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.MalformedException;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The hello to the login, character and map tiers.
 *
 * @param magic the same in all builds; its meaning is unknown
 * @param count more than the attributes listed, if one of an unknown type ended the list
 */
public record Hello(String client, int magic, int count, List<Attribute> attributes)
    implements Greeting {
  private static final int CHARACTER_ID = 1;
  private static final int ACCOUNT_ID = 2;
  private static final int SESSION_ID = 3;
  private static final int FIRST_LOGIN = 5;
  private static final int VERSION = 18;

  static Layout<Hello> layout(String client) {
    return f -> {
      int magic = f.field("magic", U16, Hello::magic);
      int count = f.field("count", U8, Hello::count);
      List<Attribute> attributes =
          f.field("attributes", Attribute.LAYOUT.repeated(1, count), Hello::attributes);
      if (attributes.size() < count && attributes.stream().allMatch(Attribute::isUnderstood)) {
        throw new MalformedException(
            "the hello ends after " + attributes.size() + " of " + count + " attributes");
      }
      return new Hello(client, magic, count, attributes);
    };
  }

  /** As the retail client says it. A {@code characterId} of 0 means that none has been granted. */
  public static Hello of(
      int accountId, SessionId session, int characterId, boolean firstLogin, String version) {
    List<Attribute> attributes = new ArrayList<>();
    if (characterId != 0) {
      attributes.add(Attribute.number(CHARACTER_ID, characterId));
    }
    Collections.addAll(
        attributes,
        Attribute.number(ACCOUNT_ID, accountId),
        new Attribute(SESSION_ID, Attribute.BYTES, session.toBits()),
        new Attribute(FIRST_LOGIN, Attribute.FLAG, firstLogin),
        // Recorded values of unknown meaning; 213 may be a protocol revision.
        Attribute.number(6, -1),
        Attribute.number(7, 213),
        Attribute.number(15, 2),
        Attribute.number(16, 0),
        Attribute.number(17, 0),
        new Attribute(VERSION, Attribute.TEXT, version));
    return new Hello("DrasaOnlineClient", 0x04AA, attributes.size(), List.copyOf(attributes));
  }

  /** Present once a character has been granted. */
  public Optional<Integer> characterId() {
    return find(CHARACTER_ID, Integer.class).filter(id -> id != 0);
  }

  public Optional<Integer> accountId() {
    return find(ACCOUNT_ID, Integer.class);
  }

  public Optional<SessionId> session() {
    return find(SESSION_ID, Bits.class).flatMap(SessionId::of);
  }

  /** Whether this is the first connection of the client's run. */
  public boolean isFirstLogin() {
    return find(FIRST_LOGIN, Boolean.class).orElse(false);
  }

  public String version() {
    return find(VERSION, String.class).orElse("");
  }

  private <T> Optional<T> find(int key, Class<T> type) {
    for (Attribute attribute : attributes) {
      if (attribute.key == key && attribute.isUnderstood() && type.isInstance(attribute.value)) {
        return Optional.of(type.cast(attribute.value));
      }
    }
    return Optional.empty();
  }

  /**
   * A typed value. One of an unknown type has no known width, so it takes the rest of the hello.
   */
  public record Attribute(int key, int type, Object value) {
    private static final int NUMBER = 1;
    private static final int FLAG = 3;
    private static final int TEXT = 4;
    private static final int BYTES = 5;

    static final Layout<Attribute> LAYOUT =
        f -> {
          int key = f.field("key", U8, Attribute::key);
          int type = f.field("type", U8, Attribute::type);
          Privacy privacy = privacyOf(key, type);
          Object value =
              switch (type) {
                case NUMBER ->
                    f.field(
                        "value",
                        I32.standingFor(meaningOf(key)).marked(privacy),
                        each -> (Integer) each.value);
                case FLAG -> f.field("value", BIT, each -> (Boolean) each.value);
                case TEXT -> f.field("value", STR.marked(privacy), each -> (String) each.value);
                case BYTES -> f.field("value", BLOB.marked(privacy), each -> (Bits) each.value);
                // The session id may lie somewhere in there.
                default ->
                    f.field("value", UNDECODED.marked(Privacy.SECRET), each -> (Bits) each.value);
              };
          return new Attribute(key, type, value);
        };

    private static Attribute number(int key, int value) {
      return new Attribute(key, NUMBER, value);
    }

    private static Privacy privacyOf(int key, int type) {
      return switch (key) {
        case SESSION_ID -> Privacy.SECRET;
        case CHARACTER_ID, ACCOUNT_ID -> Privacy.PERSONAL;
        case VERSION -> Privacy.PUBLIC;
        // Text or bytes of unknown meaning could say anything about the player.
        default -> type == NUMBER ? Privacy.PUBLIC : Privacy.PERSONAL;
      };
    }

    private static Meaning meaningOf(int key) {
      return switch (key) {
        case CHARACTER_ID -> Meaning.CHARACTER;
        case ACCOUNT_ID -> Meaning.ACCOUNT;
        default -> Meaning.PLAIN;
      };
    }

    private boolean isUnderstood() {
      return type == NUMBER || type == FLAG || type == TEXT || type == BYTES;
    }
  }
}
