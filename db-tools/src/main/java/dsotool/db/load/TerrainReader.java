package dsotool.db.load;

import dsotool.db.ClientDataException;
import dsotool.db.ground.MeshFile;
import dsotool.db.ground.Terrain;
import dsotool.db.ground.Terrains;
import dsotool.db.install.ClientFile;
import dsotool.db.install.ClientPaths;
import dsotool.db.install.Install;
import dsotool.db.map.Atlas;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Placed;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Reads a map's mesh when it is first asked for, and then keeps it. */
final class TerrainReader implements Terrains {
  private final Atlas atlas;
  private final Install install;
  private final Map<MapInfo, Terrain> loaded = new ConcurrentHashMap<>();

  TerrainReader(Atlas atlas, Install install) {
    this.atlas = atlas;
    this.install = install;
  }

  @Override
  public Terrain of(MapInfo map) {
    return install
        .file(ClientPaths.mapMesh(map.id()))
        .map(file -> loaded.computeIfAbsent(map, unused -> read(file, atlas.load(map.id()))))
        .orElse(new Terrain.Open("it has no mesh"));
  }

  private static Terrain read(ClientFile file, GameMap map) {
    try {
      return Terrain.of(
          MeshFile.parse(file.read()),
          Stream.concat(map.defaultEntry().stream(), map.entries().stream())
              .map(Placed::position)
              .toList());
    } catch (ClientDataException | MeshFile.MalformedException e) {
      return new Terrain.Open("its mesh cannot be read: " + e.getMessage());
    }
  }
}
