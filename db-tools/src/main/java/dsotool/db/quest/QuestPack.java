package dsotool.db.quest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Reads {@code quests.pbxml}: a pack of binary XML documents, one for each quest. */
public final class QuestPack {
  public static final String PACK_MAGIC = "KCAP";
  public static final String DOCUMENT_MAGIC = "LMXB";
  public static final int NONE = 0x7FFFFFFF;

  private static final int MAX_BYTES = 64 << 20;
  private static final int MAX_DEPTH = 16;
  private static final int ATTRIBUTE_WORDS = 2;
  private static final int NODE_WORDS = 6;

  /** What is wrong with one document. */
  private static final class Malformed extends RuntimeException {
    Malformed(String problem) {
      super(problem, null, false, false);
    }
  }

  private final int[] attributes;
  private final int[] nodes;
  private final String[] strings;

  /** Shared nodes or attributes could make a small file a huge tree. */
  private long entriesLeft;

  private QuestPack(ByteBuffer in) {
    if (!text(in, DOCUMENT_MAGIC.length()).equals(DOCUMENT_MAGIC)) {
      throw new Malformed("it does not start with " + DOCUMENT_MAGIC);
    }
    long attributeCount = Integer.toUnsignedLong(in.getInt());
    long nodeCount = Integer.toUnsignedLong(in.getInt());
    long stringCount = Integer.toUnsignedLong(in.getInt());
    if (Integer.BYTES * (ATTRIBUTE_WORDS * attributeCount + NODE_WORDS * nodeCount) + stringCount
        > in.remaining()) {
      throw new Malformed("its tables are larger than it is");
    }
    attributes = words(in, (int) attributeCount * ATTRIBUTE_WORDS);
    nodes = words(in, (int) nodeCount * NODE_WORDS);
    strings = new String[(int) stringCount];
    for (int i = 0; i < strings.length; i++) {
      int end = in.position();
      while (end < in.limit() && in.get(end) != 0) {
        end++;
      }
      strings[i] = text(in, end - in.position());
      in.get();
    }
    entriesLeft = attributeCount + nodeCount;
  }

  /** Hands on each document's root. A damaged document is told of, and the rest are still read. */
  public static void read(byte[] file, Consumer<Element> root, Consumer<String> problem) {
    ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    if (file.length > MAX_BYTES) {
      problem.accept("it is larger than the limit of 64 MiB");
      return;
    }
    try {
      if (!text(in, PACK_MAGIC.length()).equals(PACK_MAGIC)) {
        problem.accept("it does not start with " + PACK_MAGIC);
        return;
      }
      in.getInt();
      while (in.hasRemaining()) {
        String name = text(in, Short.toUnsignedInt(in.getShort()));
        ByteBuffer document = take(in, in.getInt());
        try {
          root.accept(new QuestPack(document).root());
        } catch (Malformed | BufferUnderflowException e) {
          problem.accept(
              name
                  + " is left out, since "
                  + Objects.requireNonNullElse(e.getMessage(), "it is cut short"));
        }
      }
    } catch (BufferUnderflowException e) {
      problem.accept("it is cut short at byte " + in.position());
    }
  }

  private Element root() {
    for (int node = 0; node < nodes.length / NODE_WORDS; node++) {
      if (nodes[node * NODE_WORDS + 3] == NONE) {
        return element(node, 0);
      }
    }
    throw new Malformed("it has no root");
  }

  /** A node is its tag, first child, next sibling, parent, first attribute and attribute count. */
  private Element element(int node, int depth) {
    int at = checked(node, nodes.length / NODE_WORDS) * NODE_WORDS;
    entriesLeft -= 1 + Integer.toUnsignedLong(nodes[at + 5]);
    if (entriesLeft < 0 || depth > MAX_DEPTH) {
      throw new Malformed("its elements form no tree of at most " + MAX_DEPTH + " levels");
    }
    Map<String, String> values = new HashMap<>();
    for (int i = 0; i < nodes[at + 5]; i++) {
      int attribute =
          checked(nodes[at + 4] + i, attributes.length / ATTRIBUTE_WORDS) * ATTRIBUTE_WORDS;
      values.put(string(attributes[attribute]), string(attributes[attribute + 1]));
    }
    List<Element> children = new ArrayList<>();
    for (int child = nodes[at + 1]; child != NONE; child = nodes[child * NODE_WORDS + 2]) {
      children.add(element(child, depth + 1));
    }
    return new Element(string(nodes[at]), values, children);
  }

  private String string(int number) {
    return strings[checked(number, strings.length)];
  }

  private static int checked(int number, int count) {
    if (number < 0 || number >= count) {
      throw new Malformed(
          "it names entry " + Integer.toUnsignedString(number) + " of a table of " + count);
    }
    return number;
  }

  private static int[] words(ByteBuffer in, int count) {
    int[] words = new int[count];
    take(in, count * Integer.BYTES).asIntBuffer().get(words);
    return words;
  }

  private static String text(ByteBuffer in, int length) {
    byte[] bytes = new byte[length];
    in.get(bytes);
    return new String(bytes, UTF_8);
  }

  private static ByteBuffer take(ByteBuffer in, int length) {
    if (length < 0 || length > in.remaining()) {
      throw new BufferUnderflowException();
    }
    ByteBuffer part = in.slice(in.position(), length).order(ByteOrder.LITTLE_ENDIAN);
    in.position(in.position() + length);
    return part;
  }
}
