package dsotool.db.ground;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.db.grammar.Tokens;
import dsotool.db.map.Point;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Reads a {@code .tok} file: an XML tree whose names have been replaced by one-byte numbers. */
public final class MeshFile {
  private static final int MOST_ELEMENTS = 2_000_000;
  private static final int DEEPEST = 64;
  private static final float CENTIMETRES = 100;

  /** Ten kilometres. Beyond that, a float cannot tell a wall from its side. */
  private static final double FARTHEST = 1e6;

  /** Its message says what is wrong with the bytes. */
  public static final class MalformedException extends RuntimeException {
    private MalformedException(String problem) {
      super(problem);
    }
  }

  /** The attributes that we read. Each corner has three, from {@link #FIRST_CORNER} on. */
  private static final List<String> WANTED =
      List.of(
          "x",
          "y",
          "z",
          "edge0StartVert",
          "edge0StartZ",
          "edge0Connection",
          "edge1StartVert",
          "edge1StartZ",
          "edge1Connection",
          "edge2StartVert",
          "edge2StartZ",
          "edge2Connection");

  private static final int FIRST_CORNER = 3;

  /** {@code slot} is its place in {@link #WANTED}, or -1. */
  private record Attribute(int type, int slot) {}

  private final ByteBuffer in;
  private final List<String> elements = new ArrayList<>();
  private final List<Attribute> attributes = new ArrayList<>();
  private final List<Point> vertices = new ArrayList<>();
  private final List<Mesh.Face> faces = new ArrayList<>();

  /** Those of the element that was read last. NaN is absent. */
  private final double[] values = new double[WANTED.size()];

  private MeshFile(byte[] file) {
    in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
  }

  public static Mesh parse(byte[] file) {
    try {
      return new MeshFile(file).read();
    } catch (BufferUnderflowException e) {
      throw new MalformedException("it is cut short");
    }
  }

  private Mesh read() {
    for (String name = name(); !name.isEmpty(); name = name()) {
      elements.add(name);
      require(elements.size() <= 0xFF, "it has too many element names");
    }
    for (int type = u8(); type != 0; type = u8()) {
      attributes.add(new Attribute(type, WANTED.indexOf(name())));
      require(attributes.size() <= 0xFF, "it has too many attribute names");
    }
    Deque<String> open = new ArrayDeque<>();
    do {
      int number = u8();
      if (number != 0) {
        String name = numbered(elements, number);
        readValues();
        take(name, String.valueOf(open.peek()));
        open.push(name);
        require(open.size() <= DEEPEST, "its elements are nested too deep");
      } else if ("mesh3D".equals(open.poll())) {
        break;
      }
    } while (!open.isEmpty());
    require(!faces.isEmpty(), "it has no triangles");
    return new Mesh(faces);
  }

  private void take(String element, String parent) {
    if (element.equals("vert") && parent.equals("verts")) {
      // The horizontal axes are swapped.
      vertices.add(new Point(length(1), length(2), length(0)));
    } else if (element.equals("tri") && parent.equals("tris")) {
      faces.add(new Mesh.Face(corner(0), corner(1), corner(2)));
    }
    require(
        vertices.size() + faces.size() <= MOST_ELEMENTS,
        "it has over 2 million vertices and triangles");
  }

  private Mesh.Corner corner(int number) {
    int slot = FIRST_CORNER + 3 * number;
    int vertex = (int) valueOr(slot, 0);
    require(vertex >= 0 && vertex < vertices.size(), "a triangle names a vertex that is not there");
    Point at = vertices.get(vertex);
    return new Mesh.Corner(
        vertex,
        Double.isNaN(values[slot + 1]) ? at : new Point(at.x(), length(slot + 1), at.z()),
        (int) valueOr(slot + 2, Mesh.WALL));
  }

  private float length(int slot) {
    double value = valueOr(slot, 0);
    require(Math.abs(value) <= FARTHEST, "a vertex lies too far out");
    return (float) value / CENTIMETRES;
  }

  private double valueOr(int slot, double absent) {
    return Double.isNaN(values[slot]) ? absent : values[slot];
  }

  /** Any attribute may have any type. */
  private void readValues() {
    Arrays.fill(values, Double.NaN);
    for (int number = u8(); number != 0; number = u8()) {
      Attribute attribute = numbered(attributes, number);
      double value =
          switch (attribute.type) {
            case 1 -> Tokens.number(name().strip()).orElse(Double.NaN);
            case 2 -> in.getInt();
            case 3 -> in.getShort();
            case 4 -> in.get();
            case 5 -> (double) Integer.toUnsignedLong(in.getInt());
            case 6 -> Short.toUnsignedInt(in.getShort());
            case 7 -> u8();
            default ->
                throw new MalformedException("it has an attribute of type " + attribute.type);
          };
      if (attribute.slot >= 0) {
        values[attribute.slot] = value;
      }
    }
  }

  private String name() {
    int start = in.position();
    while (in.get() != 0) {
      // To the byte that ends it.
    }
    return new String(in.array(), start, in.position() - 1 - start, UTF_8);
  }

  private int u8() {
    return Byte.toUnsignedInt(in.get());
  }

  private static <T> T numbered(List<T> names, int number) {
    require(number <= names.size(), "it uses a name that it has not declared");
    return names.get(number - 1);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new MalformedException(otherwise);
    }
  }
}
