package dsotool.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dsotool.db.ClientDataException;
import dsotool.db.Progress;
import dsotool.db.copy.AssetPaths;
import dsotool.db.install.AssetTable;
import dsotool.db.install.Bundle;
import dsotool.db.install.ClientFile;
import dsotool.db.install.Install;
import dsotool.db.install.Md5;
import dsotool.db.map.MapHeader;
import java.io.IOException;
import java.nio.file.Path;

/** The client's bundles, every file in them, its tables, and the header of a map. */
public final class Bundles {
  private Bundles() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    MapHeader.origin(input);
    AssetTable.parse(new String(input, UTF_8))
        .forEach(line -> AssetPaths.isHarmless(AssetPaths.plain(line.path())));
    Path bundle = OnDisk.write("bundles_required_bundle1.nb._0", input);
    try {
      Install.inFolder(requireNonNull(bundle.getParent()), Progress.SILENT)
          .files()
          .values()
          .forEach(ClientFile::read);
    } catch (ClientDataException declared) {
      // The right answer to most of them.
    }
    try {
      Bundle.readEach(bundle, Bundle.list(bundle), (member, stored) -> Md5.of(stored));
    } catch (IOException declared) {
      // Likewise.
    }
  }
}
