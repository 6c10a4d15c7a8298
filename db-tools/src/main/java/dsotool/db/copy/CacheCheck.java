package dsotool.db.copy;

import dsotool.db.ClientDataException;
import dsotool.db.Progress;
import dsotool.db.install.Bundle;
import dsotool.db.install.Md5;
import dsotool.db.install.Packing;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads all that is to be copied, before anything is written. */
final class CacheCheck {
  private static final int MOST_NAMED = 5;

  private CacheCheck() {}

  /** Returns each source's size once unpacked, if every checksum is right. */
  static Map<Source, Long> plainSizes(Collection<Source> sources, Progress progress) {
    Map<Source, Long> sizes = new HashMap<>();
    List<String> damaged = new ArrayList<>();
    long done = 0;
    for (List<Source> inOneFile : Source.byFile(sources)) {
      Source first = inOneFile.get(0);
      try {
        if (first.checksum() != null && !Md5.of(first.file()).equals(first.checksum())) {
          throw new IOException("its MD5 is wrong");
        }
        Source.readEach(
            inOneFile, (source, stored, size) -> sizes.put(source, check(source, stored, size)));
      } catch (IOException e) {
        damaged.add(first.file() + " (" + Packing.cause(e) + ")");
      }
      done += inOneFile.size();
      progress.report("Checking", done, sources.size());
    }
    if (!damaged.isEmpty()) {
      throw damaged(damaged);
    }
    return sizes;
  }

  static ClientDataException damaged(List<String> files) {
    return new ClientDataException(
        "nothing was copied, because the cache is damaged: "
            + String.join(", ", files.subList(0, Math.min(files.size(), MOST_NAMED)))
            + (files.size() > MOST_NAMED ? " and " + (files.size() - MOST_NAMED) + " more" : "")
            + ". Move what is named out of the cache; the game then downloads it again, or the"
            + " import goes on without it.");
  }

  private static long check(Source source, InputStream stored, long storedSize) throws IOException {
    InputStream in = new BufferedInputStream(stored);
    long plainSize = Packing.plainSize(in, storedSize);
    Bundle.Member member = source.member();
    if (member != null && !Md5.of(in).equalsIgnoreCase(member.checksum())) {
      throw new IOException("the MD5 of " + member.path() + " is wrong");
    }
    return plainSize;
  }
}
