package dsotool.captures.report.trace;

import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.layout.Form;
import dsotool.protocol.pc.layout.Presence;
import dsotool.protocol.pc.layout.RecordForm;
import dsotool.protocol.pc.layout.Scalar;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The runs of reads that some fields allow. A trace has no values, so a list may have any length
 * and a condition may go either way.
 */
final class WidthPattern {
  /** The width of a node that only leads to others. */
  private static final int FORK = 0;

  private static final int ANY_BYTES = -1;

  /**
   * How far some reads went.
   *
   * @param fitting how many of them fit
   * @param last the fields that the last of those may have read
   * @param next the fields that may come after it
   * @param mayEnd whether it may be the last of all
   */
  record Walk(int fitting, List<String> last, List<String> next, boolean mayEnd) {}

  private static final class Node {
    final String path;
    final int width;
    final List<Node> next;

    Node(String path, int width, Node... next) {
      this.path = path;
      this.width = width;
      this.next = new ArrayList<>(List.of(next));
    }

    boolean takes(int bits) {
      return width == ANY_BYTES ? bits % Byte.SIZE == 0 : bits == width;
    }
  }

  private final Node end = new Node("", FORK);
  private final Node start;

  WidthPattern(List<FieldForm> fields) {
    start = new Node("", FORK, record("", fields, end));
  }

  Walk walk(List<Integer> widths) {
    List<Node> last = List.of(start);
    for (int read = 0; ; read++) {
      Set<Node> ahead = after(last);
      int width = read < widths.size() ? widths.get(read) : 0;
      List<Node> taking = ahead.stream().filter(node -> width > 0 && node.takes(width)).toList();
      if (taking.isEmpty()) {
        return new Walk(read, paths(last), paths(List.copyOf(ahead)), ahead.contains(end));
      }
      last = taking;
    }
  }

  private static List<String> paths(List<Node> nodes) {
    return nodes.stream()
        .filter(node -> node.width != FORK)
        .map(node -> node.path)
        .distinct()
        .toList();
  }

  private static Set<Node> after(List<Node> nodes) {
    Set<Node> reached = new LinkedHashSet<>();
    Deque<Node> open = new ArrayDeque<>(nodes);
    while (!open.isEmpty()) {
      for (Node next : open.remove().next) {
        if (reached.add(next) && next.width == FORK) {
          open.add(next);
        }
      }
    }
    return reached;
  }

  /** Each part is built from its end, so that it knows what follows it. */
  private static Node record(String prefix, List<FieldForm> fields, Node then) {
    Node first = then;
    for (int i = fields.size() - 1; i >= 0; i--) {
      FieldForm field = fields.get(i);
      if (!field.presence().equals(Presence.Fixed.NEVER)) {
        Node present = value(prefix + field.name(), field.form(), first);
        boolean always = field.presence().equals(Presence.Fixed.ALWAYS) && !field.isSpare();
        first = always ? present : new Node("", FORK, present, first);
      }
    }
    return first;
  }

  private static Node value(String path, Form form, Node then) {
    if (form instanceof RecordForm record) {
      return record(path + ".", record.fields(), then);
    }
    if (form instanceof Form.Leaf leaf) {
      Node number = new Node(path, firstWidth(leaf.scalar()), then);
      if (leaf.scalar() == Scalar.STR || leaf.scalar() == Scalar.BLOB) {
        number.next.add(new Node(path, ANY_BYTES, then));
      }
      return number;
    }
    Form.Repeated repeated = (Form.Repeated) form;
    Scalar count = repeated.count();
    if (count != null) {
      Node loop = new Node("", FORK, then);
      loop.next.add(0, value(path + "[]", repeated.element(), loop));
      return new Node(path, firstWidth(count), loop);
    }
    Node first = then;
    for (int i = repeated.length() - 1; i >= 0; i--) {
      first = value(path + "[" + i + "]", repeated.element(), first);
    }
    return first;
  }

  private static int firstWidth(Scalar scalar) {
    return switch (scalar) {
      case BIT -> 1;
      case U8, I8 -> 8;
      case U16, I16, STR, BLOB -> 16;
      case U32, I32, F32 -> 32;
      case U64, F64 -> 64;
    };
  }
}
