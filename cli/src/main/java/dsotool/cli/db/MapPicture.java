package dsotool.cli.db;

import dsotool.db.ground.Mesh;
import dsotool.db.map.GameMap;
import dsotool.db.map.Gated;
import dsotool.db.map.MapContents;
import dsotool.db.map.Placed;
import dsotool.db.map.Placement;
import dsotool.db.map.Point;
import dsotool.db.map.Prop;
import dsotool.protocol.text.Printable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** A map from above, as SVG: x to the right and z downward, in world units. */
final class MapPicture {
  private static final double MARGIN = 8;
  private static final int WIDTH = 1200;

  /** Floors are drawn in bands of this height, the higher over the lower and lighter. */
  private static final double BAND = 2;

  private final StringBuilder svg = new StringBuilder();
  private final Set<String> labelled = new HashSet<>();
  private final double pixel;

  private MapPicture(List<Point> extent, String title) {
    DoubleSummaryStatistics xs = extent.stream().mapToDouble(Point::x).summaryStatistics();
    DoubleSummaryStatistics zs = extent.stream().mapToDouble(Point::z).summaryStatistics();
    double width =
        Math.max(xs.getMax() - xs.getMin(), (zs.getMax() - zs.getMin()) / 2) + 2 * MARGIN;
    pixel = width / WIDTH;
    double left = xs.getMin() - MARGIN;
    double top = zs.getMin() - MARGIN - 50 * pixel;
    double height = zs.getMax() + MARGIN - top;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' viewBox='%.2f %.2f %.2f %.2f'"
            + " font-family='sans-serif' font-size='%.3f' stroke-width='%.3f'>",
        WIDTH, left, top, width, height, 13 * pixel, 1.5 * pixel);
    add(
        "<rect x='%.2f' y='%.2f' width='%.2f' height='%.2f' fill='white'/>",
        left, top, width, height);
    add(
        "<text x='%.2f' y='%.2f' font-weight='bold'>%s</text>",
        left + 12 * pixel, top + 22 * pixel, escape(title));
    add("<text x='%.2f' y='%.2f'>", left + 12 * pixel, top + 42 * pixel);
    Arrays.stream(Kind.values())
        .forEach(
            kind -> add("<tspan fill='%s'>&#9632; %s&#8195;</tspan>", kind.colour, kind.caption));
    add(
        "<tspan fill='#657085'>Higher ground is lighter. What is faint waits for an event or"
            + " another difficulty.</tspan></text>");
  }

  private enum Kind {
    ENTRY("entry", "#0b8577"),
    EXIT("exit", "#4f5bd5"),
    CREATURE("creature", "#c4314b"),
    PROP("prop", "#a15c00"),
    AREA("spawn area", "#7a8a1e"),
    TRIGGER("trigger", "#a23bb5");

    final String caption;
    final String colour;

    Kind(String caption, String colour) {
      this.caption = caption;
      this.colour = colour;
    }
  }

  static String of(GameMap present, MapContents all, Optional<Mesh> mesh) {
    List<Point> extent = new ArrayList<>();
    mesh.ifPresent(
        ground ->
            IntStream.range(0, 3 * ground.triangles())
                .mapToObj(ground::corner)
                .forEach(extent::add));
    Stream.of(
            all.entries(),
            all.exits(),
            all.spawnPoints(),
            all.props(),
            all.triggers(),
            all.spawnAreas())
        .flatMap(List::stream)
        .forEach(row -> extent.addAll(cornersOf(row.object())));
    MapPicture picture =
        new MapPicture(
            extent.isEmpty() ? List.of(new Point(0, 0, 0)) : extent,
            present.id() + ", difficulty " + present.access().difficulty());
    mesh.ifPresent(picture::drawGround);
    picture.draw(
        Kind.AREA,
        all.spawnAreas(),
        present.spawnAreas(),
        area -> area.spawnListId().isEmpty() ? "kept clear" : area.spawnListId());
    picture.draw(
        Kind.TRIGGER,
        all.triggers(),
        present.triggers(),
        trigger -> trigger.names().stream().findFirst().orElse(""));
    picture.draw(Kind.PROP, all.props(), present.props(), Prop::name);
    picture.draw(
        Kind.CREATURE, all.spawnPoints(), present.spawnPoints(), GameMap.SpawnPoint::monsterId);
    picture.draw(Kind.EXIT, all.exits(), present.exits(), GameMap.Exit::destination);
    picture.draw(
        Kind.ENTRY,
        all.entries(),
        present.entries(),
        entry -> entry.names().stream().filter(name -> !name.isEmpty()).findFirst().orElse(""));
    return picture.svg + "</svg>\n";
  }

  private void drawGround(Mesh mesh) {
    SortedMap<Long, List<Integer>> bands =
        IntStream.range(0, mesh.triangles())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    t -> Math.round(mesh.corner(3 * t).y() / BAND),
                    TreeMap::new,
                    Collectors.toList()));
    bands.forEach(
        (band, triangles) -> {
          long grey =
              195
                  + 45
                      * (band - bands.firstKey())
                      / Math.max(1, bands.lastKey() - bands.firstKey());
          add(
              "<path fill='rgb(%1$d,%1$d,%1$d)' stroke='rgb(%1$d,%1$d,%1$d)'"
                  + " stroke-linejoin='round' d='",
              grey);
          triangles.forEach(
              t ->
                  add(
                      "%sz",
                      path(
                          List.of(
                              mesh.corner(3 * t),
                              mesh.corner(3 * t + 1),
                              mesh.corner(3 * t + 2)))));
          add("'/><path stroke='#1d2330' stroke-linecap='round' d='");
          triangles.stream()
              .flatMapToInt(t -> IntStream.range(3 * t, 3 * t + 3))
              .filter(mesh::isWall)
              .forEach(
                  corner ->
                      add(
                          "%s",
                          path(List.of(mesh.corner(corner), mesh.corner(Mesh.next(corner))))));
          add("'/>");
        });
  }

  /** Of rows that share a place, the one that is there gives the label. */
  private <T extends Placed> void draw(
      Kind kind, List<Gated<T>> rows, List<T> present, Function<T, String> name) {
    for (T object : Stream.concat(present.stream(), rows.stream().map(Gated::object)).toList()) {
      boolean isBox = kind == Kind.AREA || kind == Kind.TRIGGER;
      Point at = isBox ? cornersOf(object).get(0) : object.position();
      if (!labelled.add(kind + " " + Math.round(at.x() / 2) + " " + Math.round(at.z() / 2))) {
        continue;
      }
      add("<g fill='%s' opacity='%s'>", kind.colour, present.contains(object) ? "1" : "0.5");
      if (isBox) {
        add(
            "<path fill-opacity='0.06' stroke='%s' d='%sz'/>",
            kind.colour, path(cornersOf(object)));
      } else {
        add("<circle cx='%.2f' cy='%.2f' r='%.3f'/>", at.x(), at.z(), 5 * pixel);
      }
      add(
          "<text x='%.2f' y='%.2f'>%s</text></g>",
          at.x() + 7 * pixel, at.z() + (isBox ? 15 : 4) * pixel, escape(name.apply(object)));
    }
  }

  private static List<Point> cornersOf(Placed object) {
    Placement box = object.placement();
    return List.of(box.pointAt(0, 0), box.pointAt(1, 0), box.pointAt(1, 1), box.pointAt(0, 1));
  }

  private static String path(List<Point> points) {
    return points.stream()
        .map(point -> String.format(Locale.ROOT, "%.2f %.2f", point.x(), point.z()))
        .collect(Collectors.joining(" ", "M", ""));
  }

  private static String escape(String text) {
    return StringEscapeUtils.escapeXml10(Printable.escape(text));
  }

  @SuppressWarnings("AnnotateFormatMethod") // That annotation is no dependency of ours.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
