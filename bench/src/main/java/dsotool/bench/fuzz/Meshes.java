package dsotool.bench.fuzz;

import dsotool.db.ground.Mesh;
import dsotool.db.ground.MeshFile;
import dsotool.db.ground.Terrain;
import dsotool.db.map.Point;
import java.util.List;

/** A map's mesh, and walks and routes on whatever is read. */
public final class Meshes {
  private Meshes() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Mesh mesh;
    try {
      mesh = MeshFile.parse(input);
    } catch (MeshFile.MalformedException declared) {
      return;
    }
    Terrain terrain = Terrain.of(mesh, List.of());
    Point first = terrain.nearest(new Point(0, 0, 0));
    Point last = mesh.corner(3 * mesh.triangles() - 1);
    terrain.route(first, last, Double.MAX_VALUE).forEach(turn -> terrain.walk(last, turn));
  }
}
