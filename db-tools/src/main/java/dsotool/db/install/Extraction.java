package dsotool.db.install;

import static java.util.Objects.requireNonNull;

import dsotool.db.ClientDataException;
import dsotool.db.Progress;
import dsotool.files.OutputFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Writes a client's files out, unpacked. It never replaces a file. */
public final class Extraction {
  private static final long MOST_BYTES = 4L << 30;

  private Extraction() {}

  /** One file of the result; {@code isNew} is false when it was there already. */
  public record Written(Path path, long bytes, boolean isNew) {}

  /** Lays the files out as an install. A run that was cut short can be repeated. */
  public static List<Written> toFolder(Install install, Path folder, Progress progress)
      throws IOException {

    List<Written> written = new ArrayList<>();
    long total = 0;
    for (Map.Entry<String, ClientFile> file : install.files().entrySet()) {
      byte[] contents = file.getValue().read();
      total += contents.length;
      if (total > MOST_BYTES) {
        throw new ClientDataException(
            "the files unpack to more than the limit of 4 GiB. Name the client's own folder.");
      }
      written.add(toFile(contents, folder.resolve(file.getKey())));
      progress.report("Extracting", written.size(), install.files().size());
    }
    return written;
  }

  /** Writes one file, whole or not at all. */
  public static Written toFile(byte[] contents, Path target) throws IOException {
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      if (Files.isRegularFile(target)
          && Files.size(target) == contents.length
          && Arrays.equals(Files.readAllBytes(target), contents)) {
        return new Written(target, contents.length, false);
      }
      throw new ClientDataException(
          target + " already exists, with other contents. Choose another name, or move it away.");
    }
    Path folder = requireNonNull(target.toAbsolutePath().getParent());

    try {
      makeFolder(folder);
      OutputFile.write(target, contents);
    } catch (AccessDeniedException e) {
      throw new ClientDataException(folder + " is not writable. Choose another folder.", e);
    }
    return new Written(target, contents.length, true);
  }

  private static void makeFolder(Path folder) throws IOException {
    Path existing = folder;
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = requireNonNull(existing.getParent());
    }
    if (Files.isRegularFile(existing)) {
      throw new ClientDataException(existing + " is a file. Name a folder to write into.");
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }
}
