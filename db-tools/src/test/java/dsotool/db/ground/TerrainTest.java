package dsotool.db.ground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.db.map.Point;
import dsotool.db.sample.MeshBuilder;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TerrainTest {
  private static final String EXAMPLE =
      """
      6d657368006d65736833440076657274730076657274007472697300747269006d6573683344506172746974696f6e696e670000
      037800037900037a00
      076564676530537461727456657274000765646765315374617274566572740007656467653253746172745665727400
      076564676532436f6e6e656374696f6e0003656467653153746172745a0000
      010002000300
      040138ff0264000300000000040138ff02f4010300000000
      0401580202640003000000000401580202f4010300000000
      000500
      060400050106020000
      06040105030602070008c8000000
      000007000000
      """;
  private static final int CELLS = 9;

  @Test
  void theResearchExampleGivesItsCheckValues() {
    byte[] file = HexFormat.of().parseHex(EXAMPLE.replace("\n", ""));
    Mesh mesh = MeshFile.parse(file);
    Terrain terrain = Terrain.of(mesh, List.of());

    assertThat(file).hasSize(226);
    assertThat(IntStream.range(3, 6).mapToObj(mesh::corner))
        .containsExactlyInAnyOrder(new Point(5, 0, -2), new Point(5, 2, 6), new Point(1, 0, 6));
    assertThat(IntStream.range(0, 6).filter(mesh::isWall)).hasSize(4);
    assertThat(terrain.snap(new Point(2, 0, 0), 0)).contains(new Point(2, 0, 0));
    assertThat(terrain.snap(new Point(4, 0, 4), 0)).contains(new Point(4, 1, 4));
    assertThat(terrain.snap(new Point(0, 0, 0), 0)).isEmpty();
    assertThat(terrain.walk(new Point(4, 1, 4), new Point(2, 1, 0))).isEqualTo(new Point(2, 0, 0));
    assertThatThrownBy(() -> MeshFile.parse(Arrays.copyOf(file, 200)))
        .hasMessage("it is cut short");
  }

  @Test
  void aBridgeAndTheGroundBelowAreTwoPlaces() {
    GameData data = ClientData.loadSample();
    Terrain mill = data.terrains().of(data.maps().find("s05_old_mill").orElseThrow());
    Point below = mill.nearest(new Point(26, 1, 6));
    Point above = mill.nearest(new Point(26, 5, 6));

    assertThat(List.of(below.y(), above.y())).containsExactly(0f, 6f);
    assertThat(mill.isInSight(below, above)).isFalse();
    assertThat(mill.route(below, above, 200)).hasSizeGreaterThan(3).endsWith(above);
    assertThat(mill.route(below, above, 30)).isEmpty();
    assertThat(data.terrains().of(data.maps().find("s04_deep_roots").orElseThrow()))
        .isInstanceOf(Terrain.Open.class);
  }

  /**
   * Crooked cells of any size down to slivers, some missing. Which are joined is known from the
   * cells alone.
   */
  @Property(tries = 300, seed = "20")
  void aRouteExistsExactlyBetweenConnectedPlacesAndStaysOnTheMesh(@ForAll long seed) {
    Random random = new Random(seed);
    double size = new double[] {0.4, 2, 9}[random.nextInt(3)];
    double crookedness = random.nextBoolean() ? 0 : 0.45;
    Point[][] corners = new Point[CELLS + 1][CELLS + 1];
    for (int x = 0; x <= CELLS; x++) {
      for (int z = 0; z <= CELLS; z++) {
        corners[x][z] =
            new Point(
                (float) ((x + crookedness * random.nextDouble()) * size),
                (float) (random.nextDouble() * size / 3),
                (float) ((z + crookedness * random.nextDouble()) * size));
      }
    }
    MeshBuilder builder = new MeshBuilder(1);
    Map<Integer, Integer> pieces = new TreeMap<>();
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
      int x = cell % CELLS;
      int z = cell / CELLS;
      if (cell == 0 || random.nextDouble() < 0.68) {
        builder.triangle(corners[x][z], corners[x + 1][z], corners[x][z + 1]);
        builder.triangle(corners[x + 1][z], corners[x][z + 1], corners[x + 1][z + 1]);
        int own = cell;
        List<Integer> joined =
            Arrays.asList(x > 0 ? pieces.get(cell - 1) : null, pieces.get(cell - CELLS));
        pieces.replaceAll((other, piece) -> joined.contains(piece) ? own : piece);
        pieces.put(cell, own);
      }
    }
    Terrain terrain = Terrain.of(MeshFile.parse(builder.toFile()), List.of());
    List<Integer> cells = List.copyOf(pieces.keySet());

    for (int trip = 0; trip < 20; trip++) {
      int start = cells.get(random.nextInt(cells.size()));
      int end = cells.get(random.nextInt(cells.size()));
      Point at = inside(corners, start, random);
      Point goal = inside(corners, end, random);
      List<Point> route = terrain.route(at, goal, Double.MAX_VALUE);

      assertThat(!route.isEmpty()).isEqualTo(pieces.get(start).equals(pieces.get(end)));
      for (Point turn : route) {
        for (double walked = 0; walked < at.distanceTo(turn); walked += size / 10) {
          assertThat(isInACell(at.toward(turn, walked), corners, cells))
              .as("%s from %s to %s", walked, at, turn)
              .isTrue();
        }
        assertThat(terrain.walk(at, turn).distanceTo(turn))
            .as("from %s to %s", at, turn)
            .isLessThan(0.01);
        at = turn;
      }
      assertThat(route.isEmpty() || at.distanceTo(goal) < 0.01).isTrue();
      assertThat(isInACell(terrain.walk(goal, inside(corners, start, random)), corners, cells))
          .isTrue();
    }
  }

  /** On the cell's diagonal half of the time, since a point on an edge is the hard case. */
  private static Point inside(Point[][] corners, int cell, Random random) {
    int x = cell % CELLS;
    int z = cell / CELLS;
    Point one = corners[x + 1][z];
    Point middle = one.toward(corners[x][z + 1], one.distanceTo(corners[x][z + 1]) / 2);
    return middle.toward(
        corners[x][z],
        random.nextBoolean() ? 0 : middle.distanceTo(corners[x][z]) * random.nextDouble(0.8));
  }

  /** The JDK's geometry judges, with room for the file's whole centimetres. */
  private static boolean isInACell(Point point, Point[][] corners, List<Integer> cells) {
    return cells.stream()
        .anyMatch(
            cell -> {
              int x = cell % CELLS;
              int z = cell / CELLS;
              Path2D outline = new Path2D.Double();
              outline.moveTo(corners[x][z].x(), corners[x][z].z());
              Stream.of(corners[x + 1][z], corners[x + 1][z + 1], corners[x][z + 1])
                  .forEach(next -> outline.lineTo(next.x(), next.z()));
              outline.closePath();
              return outline.intersects(point.x() - 0.01, point.z() - 0.01, 0.02, 0.02);
            });
  }
}
