package dsotool.db.sample;

import java.util.Map;
import java.util.function.Supplier;

/** The sample's meshes. As in the game, one map has none, and one has another map's. */
final class SampleMeshes {
  static final Map<String, Supplier<MeshBuilder>> BY_MAP =
      Map.of(
          "s02_lantern_hub", SampleMeshes::square,
          "s03_root_cellar", SampleMeshes::cellar,
          "s04_deep_roots", SampleMeshes::square,
          "s05_old_mill", SampleMeshes::mill,
          "s07_walled_garden", SampleMeshes::garden);

  private SampleMeshes() {}

  /** Around a fountain. */
  private static MeshBuilder square() {
    return new MeshBuilder(4)
        .floor(28, -28, 80, 0, 0)
        .floor(28, 0, 48, 4, 0)
        .floor(52, 0, 80, 4, 0)
        .floor(28, 4, 80, 20, 0);
  }

  /** A path that bends around a pond, in which lies an island that nobody can reach. */
  private static MeshBuilder garden() {
    return new MeshBuilder(4).floor(0, 0, 36, 8, 0).floor(28, 8, 36, 28, 0).floor(0, 12, 24, 28, 0);
  }

  /** Two halves, with a wall between them that is open at both ends. */
  private static MeshBuilder cellar() {
    return new MeshBuilder(4)
        .floor(-120, 28, -84, 92, -6)
        .floor(-84, 28, -80, 44, -6)
        .floor(-84, 76, -80, 92, -6)
        .floor(-80, 28, -52, 92, -6);
  }

  /**
   * From the yard under a bridge to a hall, up a ramp, along a gallery, and over the bridge to the
   * loft.
   */
  private static MeshBuilder mill() {
    return new MeshBuilder(2)
        .floor(0, 0, 12, 12, 0)
        .floor(12, 4, 40, 8, 0)
        .floor(40, -4, 60, 16, 0)
        .floor(64, 4, 68, 8, 0)
        .ramp(44, 16, 48, 28, 0, 6)
        .floor(24, 28, 48, 32, 6)
        .floor(24, -12, 28, 28, 6)
        .floor(16, -32, 36, -12, 6);
  }
}
