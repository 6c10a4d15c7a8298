package dsotool.db.copy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dsotool.db.ClientDataException;
import dsotool.db.install.AssetTable;
import dsotool.db.install.Bundle;
import dsotool.db.install.ClientPaths;
import dsotool.db.install.Md5;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The files of one build, picked from a cache that holds several. Maps of two builds have other
 * Guids, so a file that is known to be another build's is missing rather than taken.
 */
final class Generation {
  private static final int MOST_MEMBERS = 2_000_000;

  /** By their paths below {@code dlcache}. */
  final Map<String, Source> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  final Set<String> missing = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  private final Cache cache;
  private final Listings listings;
  private final Map<String, Source> byChecksum = new HashMap<>();
  private final Map<Cache.Download, List<Bundle.Member>> members = new HashMap<>();
  private int memberCount;

  Generation(Cache cache) throws IOException {
    this.cache = cache;
    listings = new Listings(cache);
    Map<String, String> listed = listings.key().isPresent() ? listings.current : listings.ofTree;
    Set<String> checksums = Set.copyOf(listed.values());
    boolean listsBundles = listed.keySet().stream().anyMatch(AssetPaths::isBundle);
    Map<Boolean, List<Cache.Download>> byListing =
        cache.downloads.stream()
            .collect(
                Collectors.partitioningBy(
                    each -> each.checksum() != null && checksums.contains(each.checksum())));
    List<Cache.Download> current = requireNonNull(byListing.get(true));
    List<Cache.Download> others = requireNonNull(byListing.get(false));
    current.forEach(this::index);
    others.forEach(this::index);

    // The surest first: a path keeps the first source that it is given.
    listings.current.forEach(this::takeCurrent);
    listings.tables.forEach(
        (folder, table) -> take(AssetPaths.in(folder, AssetTable.NAME), Source.of(table, null)));
    current.forEach(download -> membersOf(download).forEach(this::take));
    cache.tree.forEach((path, file) -> takeUnlisted(path, Source.plain(file)));
    listings.ofTree.forEach(this::takeForTree);
    others.stream()
        .filter(each -> !(each.isBundle() && listsBundles))
        .collect(Collectors.groupingBy(Cache.Download::name, TreeMap::new, Collectors.toList()))
        .forEach(this::takeIfAlone);
    cache.programFiles.forEach((path, file) -> take(path, Source.plain(file)));
    cache.rootKey().ifPresent(file -> take(AssetTable.ROOT_KEY, Source.plain(file)));
    if (cache.program().isEmpty()) {
      missing.add(Cache.PROGRAMS.get(0));
    }
  }

  /** Whether nothing is missing that the client needs in order to start. */
  boolean isPlayable() {
    return cache.program().isPresent()
        && missing.stream().noneMatch(path -> path.matches("(?i).*bundles.required.*"));
  }

  /** Equal for two caches that hold the same build. */
  String id() throws IOException {
    Source database = requireNonNull(files.get(ClientPaths.DATABASE));
    String data =
        listings.key().isPresent()
            ? listings.key().get()
            : database.member() != null ? database.member().checksum() : Md5.of(database.file());
    String program = cache.program().isPresent() ? Md5.of(cache.program().get()) : "";
    return Md5.of((data + program).getBytes(UTF_8));
  }

  /** A checksum names its bytes, so any generation's download can supply them. */
  private void index(Cache.Download download) {
    if (download.checksum() != null) {
      byChecksum.putIfAbsent(download.checksum(), Source.of(download, null));
    }
    if (download.isBundle()) {
      try {
        List<Bundle.Member> list = Bundle.list(download.file());
        memberCount += list.size();
        if (memberCount > MOST_MEMBERS) {
          throw new ClientDataException(
              "the cache's bundles hold more than "
                  + MOST_MEMBERS
                  + " files. Name the client's own folder.");
        }
        members.put(download, list);
        list.forEach(
            member -> byChecksum.putIfAbsent(checksumOf(member), Source.of(download, member)));
      } catch (IOException damaged) {
        // It matters only if it is needed, and membersOf then says so.
      }
    }
  }

  private void takeCurrent(String path, String checksum) {
    Source stored = byChecksum.get(checksum);
    Path loaded = cache.tree.get(path);
    if (stored != null) {
      take(path, stored);
    } else if (loaded != null && listings.ofTree.getOrDefault(path, checksum).equals(checksum)) {
      take(path, Source.plain(loaded));
    } else {
      missing.add(path);
    }
  }

  private void takeForTree(String path, String checksum) {
    Source stored = byChecksum.get(checksum);
    if (stored != null) {
      takeUnlisted(path, stored);
    } else if (isOpen(path)) {
      missing.add(path);
    }
  }

  /** No table speaks for these downloads, so there is nothing to choose between two by. */
  private void takeIfAlone(String name, List<Cache.Download> copies) {
    Cache.Download first = copies.get(0);
    Optional<String> path = ClientPaths.standardize(name).filter(each -> !files.containsKey(each));
    if (copies.stream().allMatch(copy -> Objects.equals(copy.checksum(), first.checksum()))) {
      membersOf(first).forEach(this::takeUnlisted);
      path.ifPresent(each -> takeUnlisted(each, Source.of(first, null)));
    } else if (path.isPresent()
        || copies.stream()
            .flatMap(copy -> membersOf(copy).keySet().stream())
            .anyMatch(this::isOpen)) {
      missing.add(name + " (no table says which of its " + copies.size() + " copies is current)");
    }
  }

  private Map<String, Source> membersOf(Cache.Download download) {
    if (download.isBundle() && !members.containsKey(download)) {
      throw CacheCheck.damaged(List.of(download.file() + " (its tables cannot be read)"));
    }
    Map<String, Source> byPath = new LinkedHashMap<>();
    for (Bundle.Member member : members.getOrDefault(download, List.of())) {
      byPath.put(
          AssetPaths.plain(member.path()), requireNonNull(byChecksum.get(checksumOf(member))));
    }
    return byPath;
  }

  /** Whether nothing surer has spoken of this path. */
  private boolean isOpen(String path) {
    return !files.containsKey(path) && !listings.decide(path);
  }

  private void takeUnlisted(String path, Source source) {
    if (isOpen(path)) {
      take(path, source);
    }
  }

  private void take(String path, Source source) {
    if (!AssetPaths.isHarmless(path)) {
      missing.add(path + " (its name is not safe to write)");
    } else if (!AssetPaths.isBundle(path) && !missing.contains(path)) {
      files.putIfAbsent(path, source);
    }
  }

  private static String checksumOf(Bundle.Member member) {
    return member.checksum().toLowerCase(Locale.ROOT);
  }
}
