package dsotool.bench.fuzz;

import static java.util.Objects.requireNonNull;

import dsotool.db.ClientDataException;
import dsotool.db.Progress;
import dsotool.db.install.ClientFile;
import dsotool.db.install.Install;
import dsotool.db.map.MapHeader;
import java.io.IOException;
import java.nio.file.Path;

/** The client's bundles, every file in them, and the header of a map. */
public final class Bundles {
  private Bundles() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    MapHeader.origin(input);
    Path bundle = OnDisk.write("bundles_required_bundle1.nb._0", input);
    try {
      Install.inFolder(requireNonNull(bundle.getParent()), Progress.SILENT)
          .files()
          .values()
          .forEach(ClientFile::read);
    } catch (ClientDataException declared) {
      // The right answer to most of them.
    }
  }
}
