package dsotool.db.copy;

import static java.util.Objects.requireNonNull;

import dsotool.db.Progress;
import dsotool.db.install.Packing;
import dsotool.files.WriteException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;

/** Unpacks sources into a folder. A file gets its name only when it is whole. */
final class TreeWriter {
  private final Path partial;
  private final Progress progress;
  private final long total;
  private long done;

  TreeWriter(Path partial, long total, Progress progress) {
    this.partial = partial;
    this.total = total;
    this.progress = progress;
  }

  /** Several files may have the same bytes, and so one source. */
  void write(Map<Source, List<Path>> targets) throws IOException {
    try {
      for (List<Source> inOneFile : Source.byFile(targets.keySet())) {
        Source.readEach(
            inOneFile,
            (source, stored, size) ->
                unpack(source, stored, size, requireNonNull(targets.get(source))));
      }
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private void unpack(Source source, InputStream stored, long storedSize, List<Path> targets)
      throws IOException {
    Packing.Contents contents = Packing.open(stored, storedSize);
    try (InputStream plain = contents.stream();
        OutputStream out = Files.newOutputStream(partial)) {
      if (IOUtils.copyLarge(plain, out, 0, contents.size() + 1) != contents.size()) {
        throw new ZipException("it does not unpack to the size that it states");
      }
    } catch (ZipException | EOFException e) {
      throw Packing.unreadable(source.file().toString(), e);
    } catch (IOException e) {
      throw new WriteException(targets.get(0), e);
    }
    Path first = targets.get(0);
    publish(first, contents.size());
    for (Path twin : targets.subList(1, targets.size())) {
      Files.copy(first, partial);
      publish(twin, contents.size());
    }
  }

  private void publish(Path target, long size) throws IOException {
    Path folder = requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    done += size;
    progress.report("Unpacking", done, total);
  }
}
