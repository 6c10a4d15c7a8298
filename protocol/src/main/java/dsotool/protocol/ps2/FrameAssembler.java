package dsotool.protocol.ps2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import dsotool.protocol.wire.Shown;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The inverse of {@link FrameDissector}. Any mistake is a {@link MalformedException}. */
public final class FrameAssembler {
  private FrameAssembler() {}

  /**
   * One frame, or a list of {@code frames}, written as the console writes them.
   *
   * @param spelling the bytes that the fields were read from, if they were quoted or spaced in
   *     another way. They stand only for as long as the fields are unchanged.
   */
  public static Bits frames(@Nullable Object shown, Bits spelling) {
    Map<String, @Nullable Object> fields = Shown.record(shown);
    if (spelling.length() > 0
        && String.valueOf(FrameDissector.frames(spelling).root().toPlain())
            .equals(fields.toString())) {
      return spelling;
    }
    BitWriter out = new BitWriter();
    for (Object frame :
        fields.containsKey("frames") ? Shown.list(fields.get("frames")) : List.of(fields)) {
      out.write(Bits.of(frame(Shown.record(frame)).toBytes()));
    }
    return out.toBits();
  }

  private static Frame frame(Map<String, @Nullable Object> fields) {
    for (String key : fields.keySet()) {
      if (!Set.of("verb", "code", "length", "tags").contains(key)) {
        throw new MalformedException(key + ": a frame has only a verb, a code, a length and tags");
      }
    }
    TagWriter body = new TagWriter();
    Shown.record(fields.get("tags"))
        .forEach(
            (name, value) -> {
              String key = name.replaceFirst("#\\d+$", "");
              if (key.isEmpty() || !key.chars().allMatch(TagScanner::isKeyCharacter)) {
                throw new MalformedException("a tag cannot be called " + name);
              }
              body.text(key, bytesOf(name, value instanceof Number ? value.toString() : value));
            });
    try {
      return body.frame(bytesOf("verb", fields.get("verb")))
          .withCode(bytesOf("code", fields.get("code")));
    } catch (IllegalArgumentException e) {
      throw new MalformedException(String.valueOf(e.getMessage()));
    }
  }

  private static String bytesOf(String name, @Nullable Object value) {
    try {
      String text = Shown.text(value);
      if (!ISO_8859_1.newEncoder().canEncode(text)) {
        throw new MalformedException(
            "a frame's text has one byte for each character, up to U+00FF");
      }
      return text;
    } catch (MalformedException e) {
      throw new MalformedException(name + ": " + e.getMessage());
    }
  }
}
