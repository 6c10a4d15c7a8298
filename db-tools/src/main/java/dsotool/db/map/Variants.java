package dsotool.db.map;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dsotool.db.grammar.Tokens;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A map's {@code .mvr} file: which nodes of the level belong to which difficulty. */
public final class Variants {
  private static final int LARGEST_FILE = 16 << 20;
  private static final int DEEPEST = 100;
  private static final int BY_DIFFICULTY = 1;
  private static final int BY_LEVEL = 3;

  /** The nodes under one parent that are alternatives of one type. */
  private record Choice(int parent, int type) {}

  private record Node(Choice choice, int value) {}

  /** An element that is still open. One without an index gets it from its children. */
  private static final class Element {
    private final Node node;
    private OptionalInt index;

    Element(Node node, OptionalInt index) {
      this.node = node;
      this.index = index;
    }
  }

  private final Map<Integer, Node> nodes = new HashMap<>();
  private final Map<Choice, NavigableSet<Integer>> values = new HashMap<>();

  private Variants() {}

  /** Empty if the bytes are no such file, or pass its limits. */
  public static Optional<Variants> parse(byte[] file) {
    if (file.length > LARGEST_FILE) {
      return Optional.empty();
    }
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty("jdk.xml.maxElementDepth", DEEPEST);
    try {
      // Only numbers are read, and from a Reader the parser prints no complaints of its own.
      String text = new String(file, ISO_8859_1);
      Variants variants = new Variants();
      variants.read(
          factory.createXMLStreamReader(
              new StringReader(text.substring(Math.max(0, text.indexOf('<'))))));
      return Optional.of(variants);
    } catch (XMLStreamException | MissingResourceException malformed) {
      return Optional.empty();
    }
  }

  /** Says which nodes are on. A node shares the fate of all that it hangs under. */
  IntPredicate nodesOn(int difficulty, int level) {
    return index -> {
      Node node = index == 0 ? null : nodes.get(index);
      for (int depth = 0; node != null && depth < DEEPEST; depth++) {
        if (!isChosen(node, difficulty, level)) {
          return false;
        }
        node = nodes.get(node.choice.parent);
      }
      return true;
    };
  }

  private boolean isChosen(Node node, int difficulty, int level) {
    NavigableSet<Integer> all = requireNonNull(values.get(node.choice));
    return switch (node.choice.type) {
      case BY_DIFFICULTY -> Objects.equals(all.floor(difficulty), node.value);
      case BY_LEVEL -> Objects.requireNonNullElse(all.floor(level), all.first()) == node.value;
      default -> true;
    };
  }

  private void read(XMLStreamReader xml) throws XMLStreamException {
    Deque<Element> open = new ArrayDeque<>();
    while (xml.hasNext()) {
      xml.next();
      if (xml.isStartElement() && xml.getLocalName().equals("LevelNode")) {
        OptionalInt parent = number(xml, "parentNodeIndex");
        Element outer = open.peek();
        if (outer != null && outer.index.isEmpty()) {
          outer.index = parent;
        }
        Choice choice = new Choice(parent.orElse(0), number(xml, "variationType").orElse(0));
        open.push(
            new Element(
                new Node(choice, number(xml, "variationValue").orElse(0)),
                number(xml, "nodeIndex")));
      } else if (xml.isEndElement() && xml.getLocalName().equals("LevelNode")) {
        Element closed = open.pop();
        values
            .computeIfAbsent(closed.node.choice, unused -> new TreeSet<>())
            .add(closed.node.value);
        closed.index.ifPresent(index -> nodes.put(index, closed.node));
      }
    }
  }

  private static OptionalInt number(XMLStreamReader xml, String attribute) {
    String text = Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), "");
    return Tokens.number(text.strip()).stream().mapToInt(value -> (int) value).findFirst();
  }
}
