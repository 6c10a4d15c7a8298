package dsotool.bench;

import dsotool.db.Progress;
import dsotool.db.ground.MeshFile;
import dsotool.db.install.ClientPaths;
import dsotool.db.install.Extraction;
import dsotool.db.map.Point;
import dsotool.db.sample.MeshBuilder;
import dsotool.db.sample.SampleWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The sample's first map, with a maze of small rooms for its ground. */
final class Maze {
  private static final String MAP = "s01_mossy_hollow";
  private static final int ROOMS_ACROSS = 28;
  private static final double TILE = 1.25;

  /** A room is two tiles wide, and a wall one. The map's entry lies in the middle. */
  private static final double PITCH = 3 * TILE;

  private static final double LEFT = -20 - TILE - 14 * PITCH;
  private static final double TOP = 40 - TILE - 14 * PITCH;

  private final byte[] file;

  /** Each room opens to the left or upward, and some both ways, so all are joined. */
  Maze() {
    MeshBuilder mesh = new MeshBuilder(TILE);
    SplittableRandom random = new SplittableRandom(1);
    for (int column = 0; column < ROOMS_ACROSS; column++) {
      for (int row = 0; row < ROOMS_ACROSS; row++) {
        double x = LEFT + column * PITCH;
        double z = TOP + row * PITCH;
        double roll = random.nextDouble();
        mesh.floor(x, z, x + 2 * TILE, z + 2 * TILE, 0);
        if (column > 0 && (row == 0 || roll < 0.62)) {
          mesh.floor(x - TILE, z, x, z + 2 * TILE, 0);
        }
        if (row > 0 && (column == 0 || roll > 0.38)) {
          mesh.floor(x, z - TILE, x + 2 * TILE, z, 0);
        }
      }
    }
    file = mesh.toFile();
  }

  int triangles() {
    return MeshFile.parse(file).triangles();
  }

  /** The middle of one of so many rooms, which are spread evenly. */
  Point room(int number, int of) {
    int room = (number - 1) * ROOMS_ACROSS * ROOMS_ACROSS / of;
    int row = room / ROOMS_ACROSS;
    return new Point(
        (float) (LEFT + TILE + room % ROOMS_ACROSS * PITCH), 0, (float) (TOP + TILE + row * PITCH));
  }

  Path writeClient(Path folder) throws IOException {
    Path client = folder.resolve("client");
    Extraction.toFolder(SampleWorld.install(), client, Progress.SILENT);
    Extraction.toFile(file, client.resolve(ClientPaths.mapMesh(MAP)));
    return client;
  }

  Path writeWorld(Path folder, int creatures) throws IOException {
    return Files.writeString(
        folder.resolve("world.toml"),
        IntStream.rangeClosed(1, creatures)
            .mapToObj(number -> room(number, creatures))
            .map(
                at ->
                    "[[spawn]]\nmap = '%s'\ncreature = 's01_mossling'\nposition = [%s, 0, %s]\nrespawn-seconds = 1\n"
                        .formatted(MAP, at.x(), at.z()))
            .collect(Collectors.joining("", "cleared-maps = ['" + MAP + "']\n", "")));
  }
}
