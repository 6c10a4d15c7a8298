package dsotool.db.copy;

import static java.util.Objects.requireNonNull;

import dsotool.db.install.Bundle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where the stored bytes of one file are: a file of the cache, or a member of that bundle.
 *
 * @param checksum the MD5 that {@code file} should have, if its name gives one
 */
record Source(Path file, @Nullable String checksum, Bundle.@Nullable Member member) {
  /** Takes a file's stored bytes. */
  @FunctionalInterface
  interface StoredReader {
    void read(Source source, InputStream stored, long storedSize) throws IOException;
  }

  static Source plain(Path file) {
    return new Source(file, null, null);
  }

  static Source of(Cache.Download download, Bundle.@Nullable Member member) {
    return new Source(download.file(), download.checksum(), member);
  }

  boolean hasChecksum() {
    return checksum != null || member != null;
  }

  static Collection<List<Source>> byFile(Collection<Source> sources) {
    return sources.stream()
        .collect(Collectors.groupingBy(Source::file, TreeMap::new, Collectors.toList()))
        .values();
  }

  /** Reads sources that all lie in one file. */
  static void readEach(List<Source> sources, StoredReader reader) throws IOException {
    Map<Bundle.Member, Source> members = new HashMap<>();
    for (Source source : sources) {
      if (source.member != null) {
        members.put(source.member, source);
      } else {
        try (InputStream stored = Files.newInputStream(source.file)) {
          reader.read(source, stored, Files.size(source.file));
        }
      }
    }
    if (!members.isEmpty()) {
      Bundle.readEach(
          sources.get(0).file,
          members.keySet(),
          (member, stored) ->
              reader.read(requireNonNull(members.get(member)), stored, member.storedSize()));
    }
  }
}
