package dsotool.db.install;

import dsotool.db.ClientDataException;
import dsotool.db.Progress;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One search of a folder. Of two copies the one that the client uses counts, else the newer. */
final class FolderScan extends SimpleFileVisitor<Path> {
  private static final int DEEPEST = 12;
  private static final int MOST_FILES = 500_000;
  private static final int MOST_NEEDED_FILES = 20_000;
  private static final int MOST_WARNINGS = 100;
  private static final Pattern TOP_FOLDER =
      Pattern.compile("(?i)export_win32[/\\\\](?!bundle|\\.)([^/\\\\]+)$");

  private record Candidate(Path file, FileTime modified) {}

  private final List<Candidate> candidates = new ArrayList<>();
  private final Map<String, ClientFile> files = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private final Generations generations = new Generations();
  private final Set<String> wantedFolders;
  private final Function<String, Optional<String>> standardize;
  private int seen;

  /** {@code standardize} gives the standard path of each file that is wanted. */
  FolderScan(Set<String> wantedFolders, Function<String, Optional<String>> standardize) {
    this.wantedFolders = wantedFolders;
    this.standardize = standardize;
  }

  Install run(Path folder, Progress progress) {
    try {
      Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, this);
    } catch (IOException e) {
      throw Packing.unreadable(folder.toString(), e);
    }
    generations.readTables();
    Map<Candidate, Generations.Rank> ranks = new HashMap<>();
    candidates.forEach(each -> ranks.put(each, generations.rankOf(each.file())));
    candidates.sort(
        Comparator.<Candidate, Generations.Rank>comparing(ranks::get)
            .thenComparing(Candidate::modified)
            .thenComparing(Candidate::file));
    for (int i = 0; i < candidates.size() && files.size() <= MOST_NEEDED_FILES; i++) {
      take(candidates.get(i).file());
      progress.report("Reading bundles", i + 1, candidates.size());
    }
    if (seen > MOST_FILES || files.size() > MOST_NEEDED_FILES) {
      throw new ClientDataException(
          folder + " holds too many files to be a client. Name the client's own folder.");
    }
    return new Install(files, warnings);
  }

  /** A whole tree has 164,000 files, and few of its folders hold anything that is needed. */
  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    Matcher top = TOP_FOLDER.matcher(folder.toString());
    return top.find() && !wantedFolders.contains(top.group(1).toLowerCase(Locale.ROOT))
        ? FileVisitResult.SKIP_SUBTREE
        : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    if (attributes.isRegularFile()
        && (Bundle.isNamedLikeOne(file) || standardize.apply(file.toString()).isPresent())) {
      candidates.add(new Candidate(file, attributes.lastModifiedTime()));
    } else if (attributes.isRegularFile()) {
      generations.offer(file, attributes.lastModifiedTime());
    }
    return ++seen > MOST_FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException e) {
    if (!(e instanceof FileSystemLoopException)) {
      skip(file.toString(), Packing.cause(e));
    }
    return FileVisitResult.CONTINUE;
  }

  private void take(Path file) {
    if (!Bundle.isNamedLikeOne(file)) {
      offer(file.toString(), new LooseFile(file));
      return;
    }
    try {
      for (Bundle.Member member : Bundle.list(file)) {
        if (member.path().contains("../") || member.path().contains("..\\")) {
          skip(member.location(), "its path leads out of the bundle");
        } else {
          offer(member.path(), member);
        }
      }
    } catch (IOException e) {
      skip(file.toString(), Packing.cause(e));
    }
  }

  private void offer(String path, ClientFile file) {
    standardize.apply(path).ifPresent(standard -> files.put(standard, file));
  }

  private void skip(String location, String cause) {
    if (warnings.size() < MOST_WARNINGS) {
      warnings.add("skipped " + location + ": " + cause + ".");
    }
  }
}
