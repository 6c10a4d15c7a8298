package dsotool.cli.serve;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.FileErrors;
import dsotool.cli.io.Toml;
import dsotool.cli.options.Bounds;
import dsotool.db.GameData;
import dsotool.db.Nearest;
import dsotool.db.map.MapAccess;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.map.WorldFile;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.world.KnownMaps;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.ContentException;
import dsotool.emulator.pc.world.content.ContentReader;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Tuning;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that shape the PC game's world. */
final class WorldOptions {
  private static final int MAX_DISTANCE = 250;
  private static final int MAX_LOOPS = 64;

  @Option(
      names = "--map",
      paramLabel = "ID",
      description = "Everyone arrives on this map, wherever they were saved. Exits still lead on.")
  @Nullable String map;

  @Option(
      names = "--world",
      paramLabel = "FILE",
      description = "Spawns, loot and rates of your own, as TOML.")
  @Nullable Path content;

  @Option(
      names = "--mobs",
      paramLabel = "N",
      description = "Put N creatures on each map, in place of its own.")
  @Nullable Integer mobs;

  @Option(
      names = "--mob-near",
      paramLabel = "D",
      description = "Put the creatures in a ring, D units from the entry.")
  @Nullable Double near;

  @Option(
      names = "--mob-patrol",
      paramLabel = "D",
      description = "Let creatures wander up to D units from home.")
  double patrol;

  @Option(
      names = "--mob-health",
      paramLabel = "H",
      description = "Give every creature this much health.")
  @Nullable Double health;

  @Option(
      names = "--mob-damage",
      paramLabel = "D",
      description = "Make each of a player's blows take this much.")
  @Nullable Double playerDamage;

  @Option(
      names = "--creature-damage",
      paramLabel = "D",
      description = "Make each of a creature's blows take this much; at 0 they do not attack.")
  @Nullable Double creatureDamage;

  @Option(
      names = "--mob-first-command",
      description = "Has no effect; other emulators' command lines have it.")
  boolean firstCommand;

  @Option(
      names = "--map-threads",
      paramLabel = "N",
      description = "Spread the maps over this many threads. Default: half the cores.")
  int loops = Math.max(1, Math.min(MAX_LOOPS, Runtime.getRuntime().availableProcessors() / 2));

  MapTier.Settings settings(GameData data, Shop shop) {
    Tuning tuning =
        new Tuning(
            Bounds.ifGiven("--mobs", mobs, 0, Spawn.MAX_CREATURES),
            Bounds.ifGiven("--mob-near", near, 0, MAX_DISTANCE),
            Bounds.check("--mob-patrol", patrol, 0, MAX_DISTANCE),
            points("--mob-health", health, 1),
            points("--mob-damage", playerDamage, 0),
            points("--creature-damage", creatureDamage, 0));
    return new MapTier.Settings(
        map == null ? null : knownMap(data, map),
        content == null ? WorldFile.fixed(Content.NONE) : worldFile(content, data),
        tuning,
        shop,
        Bounds.check("--map-threads", loops, 1, MAX_LOOPS),
        MapTier.Settings.DEFAULT.tickWrapper());
  }

  private static @Nullable Integer points(String flag, @Nullable Double value, int least) {
    return value == null
        ? null
        : (int) Math.ceil(Bounds.check(flag, value, least, Integer.MAX_VALUE));
  }

  private static String knownMap(GameData data, String id) {
    return KnownMaps.find(data, id)
        .map(MapAccess::id)
        .orElseThrow(
            () ->
                CommandFailure.badInput(
                    "the data has no map "
                        + id
                        + ". "
                        + Nearest.suggest(
                            id,
                            data.maps().ids(),
                            data.isSample()
                                ? "The sample world has "
                                    + String.join(", ", data.maps().ids())
                                    + "; --client DIR gives the real maps."
                                : "Look for it with: dso-tool db search")));
  }

  private static WorldFile worldFile(Path file, GameData data) {
    return WorldFile.read(
        () -> {
          try {
            return ContentReader.read(Toml.read(file), data);
          } catch (ContentException e) {
            throw new ContentException(file + ": " + e.getMessage());
          } catch (CommandFailure e) {
            throw new ContentException(String.valueOf(e.getMessage()));
          } catch (IOException e) {
            throw new ContentException(FileErrors.describe(e));
          }
        });
  }
}
