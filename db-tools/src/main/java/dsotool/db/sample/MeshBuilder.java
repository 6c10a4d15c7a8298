package dsotool.db.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dsotool.db.map.Point;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a mesh file from rectangles of square tiles. It has the real files' awkward forms: each
 * connection on one side only, both windings, attributes of several types, and heights as StartZ.
 */
public final class MeshBuilder {
  private static final List<String> ELEMENTS =
      List.of("mesh", "mesh3D", "verts", "vert", "tris", "tri", "mesh3DPartitioning");
  private static final int TEXT = 1;
  private static final int I32 = 2;

  // Attribute numbers. Each of the last three is that of edge 0, and the other edges' follow it.
  private static final int X = 1;
  private static final int Y = 2;
  private static final int START_VERT = 3;
  private static final int CONNECTION = 6;
  private static final int START_Z = 9;

  private final double tile;
  private final Map<Point, Integer> vertices = new LinkedHashMap<>();
  private final List<List<Point>> triangles = new ArrayList<>();
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  /** Tiles that share an edge at one height are joined. */
  public MeshBuilder(double tile) {
    this.tile = tile;
  }

  public MeshBuilder floor(double x0, double z0, double x1, double z1, double y) {
    return ramp(x0, z0, x1, z1, y, y);
  }

  /** It rises along z. */
  public MeshBuilder ramp(double x0, double z0, double x1, double z1, double y0, double y1) {
    for (double z = z0; z < z1; z += tile) {
      double near = y0 + (y1 - y0) * (z - z0) / (z1 - z0);
      double far = y0 + (y1 - y0) * (z + tile - z0) / (z1 - z0);
      for (double x = x0; x < x1; x += tile) {
        triangle(at(x, near, z), at(x + tile, near, z), at(x, far, z + tile));
        triangle(at(x + tile, far, z + tile), at(x + tile, near, z), at(x, far, z + tile));
      }
    }
    return this;
  }

  public MeshBuilder triangle(Point a, Point b, Point c) {
    triangles.add(List.of(a, b, c));
    Stream.of(a, b, c).forEach(corner -> vertices.putIfAbsent(corner, vertices.size()));
    return this;
  }

  public byte[] toFile() {
    out.reset();
    ELEMENTS.forEach(this::name);
    out.write(0);
    declare(TEXT, "x");
    declare(I32, "y");
    for (String kind : List.of("StartVert", "Connection", "StartZ")) {
      IntStream.range(0, 3).forEach(edge -> declare(I32, "edge" + edge + kind));
    }
    out.write(0);
    open("mesh");
    open("mesh3D");
    open("verts");
    vertices.keySet().forEach(this::writeVertex);
    out.write(0);
    open("tris");
    Map<Set<Point>, Integer> byEdge = new HashMap<>();
    IntStream.range(0, triangles.size()).forEach(number -> writeTriangle(number, byEdge));
    out.writeBytes(new byte[2]);
    open("mesh3DPartitioning");
    out.writeBytes(new byte[2]);
    return out.toByteArray();
  }

  private void writeVertex(Point vertex) {
    out.write(ELEMENTS.indexOf("vert") + 1);
    out.write(X);
    name(centimetres(vertex.z()) + ".0");
    number(Y, centimetres(vertex.x()));
    out.writeBytes(new byte[2]);
  }

  private void writeTriangle(int number, Map<Set<Point>, Integer> byEdge) {
    List<Point> corners = triangles.get(number);
    out.write(ELEMENTS.indexOf("tri") + 1);
    for (int edge = 0; edge < 3; edge++) {
      Point start = corners.get(edge);
      number(START_VERT + edge, requireNonNull(vertices.get(start)));
      Integer earlier = byEdge.put(Set.of(start, corners.get((edge + 1) % 3)), number);
      if (earlier != null) {
        number(CONNECTION + edge, earlier);
      }
      if (start.y() != 0) {
        number(START_Z + edge, centimetres(start.y()));
      }
    }
    out.writeBytes(new byte[2]);
  }

  private static Point at(double x, double y, double z) {
    return new Point(centimetres(x) / 100f, centimetres(y) / 100f, centimetres(z) / 100f);
  }

  private static int centimetres(double units) {
    return (int) Math.round(units * 100);
  }

  private void open(String element) {
    out.write(ELEMENTS.indexOf(element) + 1);
    out.write(0);
  }

  private void declare(int type, String attribute) {
    out.write(type);
    name(attribute);
  }

  private void number(int attribute, int value) {
    out.write(attribute);
    out.writeBytes(
        ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN).putInt(value).array());
  }

  private void name(String text) {
    out.writeBytes(text.getBytes(UTF_8));
    out.write(0);
  }
}
