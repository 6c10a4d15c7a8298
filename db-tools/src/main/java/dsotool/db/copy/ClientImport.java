package dsotool.db.copy;

import static java.util.Objects.requireNonNull;

import dsotool.db.ClientDataException;
import dsotool.db.Progress;
import dsotool.db.install.ClientPaths;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.apache.commons.io.file.Counters;
import org.apache.commons.io.file.PathUtils;

/**
 * Copies one generation of a cache into the data folder. Run again, it adds what is not there yet.
 */
public final class ClientImport {
  private static final long BLOCK = 4096;

  /** Left free for the store. */
  private static final long RESERVE = 64L << 20;

  /** {@code unchecked} files lay unpacked in the cache, where no MD5 applies to them. */
  public record Result(ClientCopy copy, long written, long unchecked, List<String> missing) {}

  private final Path data;
  private final Generation generation;
  private final String id;
  private final String revision;

  /** Reads the cache's tables. {@code revisionOf} is given the program. */
  public ClientImport(Path source, Path data, Function<Path, Optional<String>> revisionOf)
      throws IOException {
    this.data = data;
    Cache cache = new Cache(source);
    if (Path.of(ClientCopy.homeIn(data).toFile().getCanonicalPath())
        .startsWith(source.toRealPath())) {
      throw new ClientDataException(
          "the data folder " + data + " lies inside " + source + ". Choose a --data outside it.");
    }
    generation = new Generation(cache);
    if (!generation.files.containsKey(ClientPaths.DATABASE)) {
      throw new ClientDataException(
          source
              + " has no static.db4 of its current build"
              + generation.missing.stream()
                  .limit(3)
                  .collect(
                      Collectors.collectingAndThen(
                          Collectors.joining(", "),
                          some -> some.isEmpty() ? "" : "; it lacks " + some))
              + ". Start the game once through its launcher, so that it downloads its data.");
    }
    id = generation.id();
    revision = cache.program().flatMap(revisionOf).orElse("unknown");
  }

  /** The copy of this very build, whole or not. */
  public Optional<ClientCopy> earlier() {
    return ClientCopy.allIn(data).stream().filter(copy -> copy.id().equals(id)).findFirst();
  }

  public Result run(Instant now, ToLongFunction<Path> freeSpace, Progress progress)
      throws IOException {
    Map<Source, Long> sizes =
        CacheCheck.plainSizes(Set.copyOf(generation.files.values()), progress);
    Path home = Files.createDirectories(ClientCopy.homeIn(data));
    try (FileChannel lock =
        FileChannel.open(
            home.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (lock.tryLock() == null) {
        throw new ClientDataException(
            "another import into " + home + " is running. Wait for its end.");
      }
      ClientCopy copy =
          earlier()
              .orElseGet(
                  () -> new ClientCopy(freeFolder(home), id, revision, now, false, false, 0, 0, 0));
      long written = write(copy, sizes, freeSpace.applyAsLong(home), progress);
      return finish(copy, now, written);
    }
  }

  private long write(ClientCopy copy, Map<Source, Long> sizes, long free, Progress progress)
      throws IOException {
    Map<Source, List<Path>> targets = new HashMap<>();
    long count = 0;
    long bytes = 0;
    for (Map.Entry<String, Source> file : generation.files.entrySet()) {
      Path target = copy.programFolder().resolve(file.getKey());
      long size = requireNonNull(sizes.get(file.getValue()));
      // A power cut can leave a file that has its name and not its bytes.
      if (!Files.isRegularFile(target) || Files.size(target) != size) {
        targets.computeIfAbsent(file.getValue(), unused -> new ArrayList<>()).add(target);
        count++;
        bytes += size;
      }
    }
    long needed = bytes + count * BLOCK + RESERVE;
    if (count > 0 && needed > free) {
      throw new ClientDataException(
          "the copy needs %d MiB in %s, and %d MiB are free. Make room, or choose another --data."
              .formatted(needed >> 20, ClientCopy.homeIn(data), free >> 20));
    }
    Files.createDirectories(copy.folder());
    copy.save();
    new TreeWriter(copy.folder().resolve("file.part"), bytes, progress).write(targets);
    return count;
  }

  /**
   * An earlier run may have had files that the cache has lost since, so the copy itself is counted.
   */
  private Result finish(ClientCopy copy, Instant now, long written) throws IOException {
    Set<String> missing = new LinkedHashSet<>(generation.missing);
    if (copy.finished() && Files.exists(copy.missingList())) {
      missing.retainAll(Set.copyOf(Files.readAllLines(copy.missingList())));
    }
    Files.write(copy.missingList(), missing);
    Counters.PathCounters counted = PathUtils.countDirectory(copy.programFolder());
    ClientCopy whole =
        new ClientCopy(
            copy.folder(),
            id,
            revision,
            now,
            true,
            copy.playable() || generation.isPlayable(),
            counted.getFileCounter().get(),
            counted.getByteCounter().get(),
            missing.size());
    whole.save();
    long unchecked =
        generation.files.values().stream().filter(source -> !source.hasChecksum()).count();
    return new Result(whole, written, unchecked, List.copyOf(missing));
  }

  /** The publisher may change the data and keep the revision. Both builds are then kept. */
  private Path freeFolder(Path home) {
    Path plain = home.resolve(revision);
    return Files.exists(plain) ? home.resolve(revision + "-" + id.substring(0, 8)) : plain;
  }
}
