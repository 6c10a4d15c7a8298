package dsotool.bench.fuzz;

import dsotool.ids.IdsException;
import dsotool.ids.InputFile;
import dsotool.ids.pc.ClientScanner;
import dsotool.ids.pc.ScanOptions;
import dsotool.ids.ps2.Ps2Scanner;

/** PE and ELF files. Each has a corpus of its own. */
public final class Executables {
  private Executables() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      InputFile file = new InputFile("input", input);
      if (input.length > 0 && input[0] == 'M') {
        ClientScanner.scan(file, ScanOptions.USUAL);
      } else {
        Ps2Scanner.scan(file);
      }
    } catch (IdsException declared) {
      // The right answer to most of them.
    }
  }
}
