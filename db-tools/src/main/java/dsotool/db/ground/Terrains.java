package dsotool.db.ground;

import dsotool.db.map.MapInfo;

/** The ground of a client's maps. */
public interface Terrains {
  /** It may take a read from disk. */
  Terrain of(MapInfo map);
}
