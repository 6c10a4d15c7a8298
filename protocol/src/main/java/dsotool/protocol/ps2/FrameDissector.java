package dsotool.protocol.ps2;

import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.MalformedException;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The field-by-field view of frames: {@code verb}, {@code code}, {@code length} and a record of
 * {@code tags}. A tag's offset and width are those of its value's bytes, inside any quotes, so that
 * overwriting them leaves a frame that still parses. A repeated key is shown as {@code KEY#2}, and
 * text without a key as {@code text}.
 */
public final class FrameDissector {
  private static final int WORD_BITS = Frame.WORD_BYTES * 8;
  private static final int HEADER_BITS = Frame.HEADER_BYTES * 8;

  private FrameDissector() {}

  /** It round-trips if it is written as this tool and the console write frames. */
  public static Dissection frame(Frame frame) {
    TagFields fields = frame.fields();
    TagWriter rewritten = new TagWriter();
    fields.toMap().forEach(rewritten::text);
    List<Field> parts =
        List.of(
            value("verb", 0, WORD_BITS, Privacy.PUBLIC, frame.verb()),
            value("code", WORD_BITS, WORD_BITS, Privacy.PUBLIC, frame.code()),
            value("length", 2 * WORD_BITS, WORD_BITS, Privacy.PUBLIC, (long) frame.length()),
            group(
                "tags", Shape.RECORD, HEADER_BITS, frame.body().length() * 8, tags(frame, fields)));
    return new Dissection(
        group("", Shape.RECORD, 0, frame.length() * 8, parts),
        null,
        frame.body().equals(rewritten.record() + "\0"));
  }

  /** Bytes that should be whole frames: one is shown as itself, several as a list. */
  public static Dissection frames(Bits bytes) {
    FrameSplitter splitter = new FrameSplitter();
    splitter.append(bytes.toByteArray());
    List<Field> frames = new ArrayList<>();
    boolean roundTrip = true;
    String problem = "the bytes end inside a frame";
    int offset = 0;
    try {
      for (Optional<Frame> next = splitter.next(); next.isPresent(); next = splitter.next()) {
        Dissection one = frame(next.get());
        List<Field> parts = one.root().shifted(offset).children();
        frames.add(
            group("[" + frames.size() + "]", Shape.RECORD, offset, one.root().width(), parts));
        roundTrip &= one.roundTrip();
        offset += one.root().width();
      }
    } catch (MalformedException e) {
      problem = e.getMessage();
    }
    List<Field> parts = new ArrayList<>();
    if (frames.size() == 1) {
      parts.addAll(frames.get(0).children());
    } else if (frames.size() > 1) {
      parts.add(group("frames", Shape.LIST, 0, offset, frames));
    }
    boolean whole = splitter.pendingBytes() == 0 && !frames.isEmpty();
    if (!whole) {
      parts.add(unread(bytes, offset));
    }
    return new Dissection(
        group("", Shape.RECORD, 0, bytes.length(), parts),
        whole ? null : problem,
        whole && roundTrip);
  }

  private static List<Field> tags(Frame frame, TagFields fields) {
    Map<String, Integer> uses = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<Field> tags = new ArrayList<>();
    Privacy privacy = Privacy.PUBLIC;
    for (Tag tag : fields.tags()) {
      if (!tag.isLooseText()) {
        privacy = TagPrivacy.of(frame.verb(), tag.key());
      } else if (privacy != Privacy.SECRET) {
        // Loose text may be the tail of the value before it.
        privacy = Privacy.PERSONAL;
      }
      String name = tag.isLooseText() ? "text" : tag.key();
      int use = uses.merge(name, 1, Integer::sum);
      tags.add(
          value(
              use == 1 ? name : name + "#" + use,
              HEADER_BITS + tag.start() * 8,
              (tag.end() - tag.start()) * 8,
              privacy,
              tag.value()));
    }
    return tags;
  }

  /** What follows a fault could be anything, a password included. */
  private static Field unread(Bits all, int offset) {
    Bits rest = Bits.of(Arrays.copyOfRange(all.toByteArray(), offset / 8, all.byteCount()));
    return new Field(
        "unread", offset, all.length() - offset, Shape.UNDECODED, Privacy.SECRET, rest, List.of());
  }

  private static Field value(String name, int offset, int width, Privacy privacy, Object value) {
    return new Field(name, offset, width, Shape.VALUE, privacy, value, List.of());
  }

  private static Field group(String name, Shape shape, int offset, int width, List<Field> parts) {
    return new Field(name, offset, width, shape, Privacy.PUBLIC, null, parts);
  }
}
