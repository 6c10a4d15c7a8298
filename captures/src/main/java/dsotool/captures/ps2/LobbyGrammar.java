package dsotool.captures.ps2;

import dsotool.captures.traffic.Grammar;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Reading;
import dsotool.protocol.Side;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.FrameDissector;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads a lobby frame, and says which of its fields differ from run to run. */
public final class LobbyGrammar implements Grammar {
  private static final Set<String> CLOCKS = Set.of("TIME", "WHEN", "LAST");
  private static final Set<String> SERIALS = Set.of("SESS", "SEED");
  private static final Set<String> ENDPOINTS =
      Set.of("ADDR", "PORT", "FROM", "A", "BUDDY_URL", "BUDDY_SERVER", "BUDDY_PORT");

  LobbyGrammar() {}

  /** The frame that a lobby message is. Masking a secret may have struck out its length. */
  public static Frame frameOf(Bits message) {
    return Frame.ofWhole(message.toByteArray());
  }

  /** The fields of a frame's body. */
  public static List<Field> tagsOf(Part part) {
    return part.fields().child("tags").orElseThrow().children();
  }

  @Override
  public Reading read(Side from, Layer layer, Bits bits) {
    Frame frame = frameOf(bits);
    Field plain = FrameDissector.frame(frame).root();
    Field root =
        plain.withChildren(
            plain.children().stream().map(field -> explain(field, frame.verb())).toList());
    return new Reading(root, List.of(new Part(frame.verb(), 0, root, frame, null)));
  }

  private static Field explain(Field field, String verb) {
    if (field.name().equals("length")) {
      // It counts the escapes in an enciphered password, so no two runs agree on it.
      return meaning(field, Meaning.SERIAL);
    }
    return field.withChildren(
        field.children().stream().map(tag -> meaning(tag, meaningOf(verb, tag.name()))).toList());
  }

  private static Meaning meaningOf(String verb, String name) {
    String key = name.toUpperCase(Locale.ROOT);
    if (CLOCKS.contains(key)) {
      return Meaning.CLOCK;
    }
    if (SERIALS.contains(key)) {
      return Meaning.SERIAL;
    }
    return ENDPOINTS.contains(key) && !verb.equals("+rnk") ? Meaning.ENDPOINT : Meaning.PLAIN;
  }

  private static Field meaning(Field field, Meaning meaning) {
    return new Field(
        field.name(),
        field.offset(),
        field.width(),
        field.shape(),
        field.privacy(),
        meaning,
        field.value(),
        field.children());
  }
}
