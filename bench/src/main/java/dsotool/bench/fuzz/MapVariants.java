package dsotool.bench.fuzz;

import dsotool.db.map.Variants;

/** A map's file of variants. It is refused by returning nothing. */
public final class MapVariants {
  private MapVariants() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Variants.parse(input);
  }
}
