package dsotool.cli.decode;

import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.WireNames;
import dsotool.cli.db.ClientDataOptions;
import dsotool.db.GameData;
import dsotool.db.ground.Mesh;
import dsotool.db.template.Template;
import dsotool.protocol.wire.Meaning;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how fields are shown. */
public final class DisplayFlags {
  @Option(names = "--show-secrets", description = "Do not mask session ids, passwords and keys.")
  boolean showSecrets;

  @Mixin ClientDataOptions data;

  private @Nullable GameData loaded;

  /**
   * Indexes are named only from data that the user gave: another client's would name them wrongly.
   */
  public DisplayOptions display() {
    return new DisplayOptions(
        showSecrets, game().map(DisplayFlags::namesIn).orElse(WireNames.NONE));
  }

  /** A map's triangles in that same data, as x and z of each corner in turn. */
  public float[] meshOf(String map) {
    Mesh mesh =
        game()
            .flatMap(own -> own.maps().find(map).flatMap(found -> own.terrains().of(found).mesh()))
            .orElse(null);
    if (mesh == null) {
      return new float[0];
    }
    float[] corners = new float[6 * mesh.triangles()];
    for (int corner = 0; corner < 3 * mesh.triangles(); corner++) {
      corners[2 * corner] = mesh.corner(corner).x();
      corners[2 * corner + 1] = mesh.corner(corner).z();
    }
    return corners;
  }

  private Optional<GameData> game() {
    if (loaded == null && data.isGiven()) {
      loaded = data.load();
    }
    return Optional.ofNullable(loaded);
  }

  private static WireNames namesIn(GameData game) {
    return (table, index) ->
        table == Meaning.SKILL
            ? game.skills().find(index).map(Template::id)
            : game.effects().find(index).map(Template::id);
  }
}
