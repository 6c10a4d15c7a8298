package dsotool.ids.ps2;

import dsotool.ids.InputFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** All sites in one file. Paths that reach one address with one value share a site. */
final class Sites {
  static final int MAX_SITES = 200_000;

  private final InputFile file;
  private final Map<Long, Site> sites = new HashMap<>();

  Sites(InputFile file) {
    this.file = file;
  }

  Site at(long address, int value) {
    requireRoomFor(sites.size());
    long key = (address << 32) | Integer.toUnsignedLong(value);
    return sites.computeIfAbsent(key, unused -> new Site(address, value));
  }

  /** Refuses a file that has more of something than a game has ids. */
  void requireRoomFor(int count) {
    if (count > MAX_SITES) {
      throw file.refused(
          "holds or stores more than "
              + MAX_SITES
              + " printable constants. Name a game's executable.");
    }
  }

  Collection<Site> all() {
    return sites.values();
  }
}
