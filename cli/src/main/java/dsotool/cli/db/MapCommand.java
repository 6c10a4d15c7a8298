package dsotool.cli.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.DataOption;
import dsotool.db.GameData;
import dsotool.db.Nearest;
import dsotool.db.ground.Mesh;
import dsotool.db.ground.Terrain;
import dsotool.db.load.ClientData;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.map.MapContents;
import dsotool.files.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "map",
    description = "Say what stands on a map, and draw it.",
    footerHeading = "%nExample:%n",
    footer = "  dso-tool db map s05_mill_01 --svg mill.svg")
final class MapCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "ID",
      description = "A map, or an access id for one of its difficulties.")
  String id;

  @Option(
      names = "--svg",
      paramLabel = "OUT",
      description = "Draw its mesh, entries, exits, areas and triggers.")
  @Nullable Path svg;

  @Mixin ClientDataOptions source;
  @Mixin DataOption dataFolder;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    GameData data;
    try (ClientData client = source.openForLookup()) {
      data = client.load();
    }
    MapAccess access =
        data.maps()
            .resolve(id)
            .orElseThrow(
                () ->
                    CommandFailure.failed(
                        "there is no map "
                            + id
                            + ". "
                            + Nearest.suggest(
                                id, data.maps().ids(), "Look for it with: dso-tool db search")));
    GameMap map = data.maps().load(access);
    MapContents all = data.maps().contents(access.map());
    Terrain terrain = data.terrains().of(access.map());
    if (svg != null) {
      OutputFile.write(svg, MapPicture.of(map, all, terrain.mesh()).getBytes(UTF_8));
      output.note("Wrote " + svg + ".");
    }
    Map<String, @Nullable Object> facts =
        Json.object(
            "map", map.id(),
            "difficulty", access.difficulty(),
            "triangles", terrain.mesh().map(Mesh::triangles).orElse(0),
            "ground", terrain instanceof Terrain.Open open ? "open: " + open.reason() : "its mesh",
            "entries", all.entries().size(),
            "exits", all.exits().size(),
            "spawnPoints", all.spawnPoints().size(),
            "spawnAreas", all.spawnAreas().size(),
            "props", all.props().size(),
            "triggers", all.triggers().size(),
            "events", all.events().stream().sorted().toList());
    if (output.json()) {
      output.printJson(facts);
    } else {
      output.table(
          facts.entrySet().stream()
              .map(
                  fact ->
                      List.of(
                          fact.getKey(),
                          fact.getValue() instanceof List<?> names
                              ? names.stream()
                                  .map(String::valueOf)
                                  .collect(Collectors.joining(", "))
                              : String.valueOf(fact.getValue())))
              .toList());
    }
    return Exit.DONE;
  }
}
