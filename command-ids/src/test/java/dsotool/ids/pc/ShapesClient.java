package dsotool.ids.pc;

import dsotool.testing.clients.NebulaClient;
import dsotool.testing.clients.Sources;
import dsotool.testing.clients.WindowsBuild;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The client with a class of every shape. */
public final class ShapesClient {
  private ShapesClient() {}

  public static Path link(WindowsBuild build, Path folder) {
    Map<String, String> sources = NebulaClient.sources(NebulaClient.USUAL_ROOT, List.of());
    sources.putAll(Sources.beside(ShapesClient.class, "shapes.cpp"));
    return build.link(folder, sources);
  }
}
