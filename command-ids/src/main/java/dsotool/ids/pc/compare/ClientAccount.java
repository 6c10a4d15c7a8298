package dsotool.ids.pc.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.files.OutputFile;
import dsotool.ids.IdsException;
import dsotool.ids.InputFile;
import dsotool.ids.pc.ClientScanner;
import dsotool.ids.pc.ScanOptions;
import dsotool.ids.pc.decoder.Unresolved;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.LayoutPrinter;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * All that is learnt from one executable.
 *
 * @param revision as the program spells it; null if it names none
 * @param layouts null if none could be recovered
 * @param problem why not
 */
public record ClientAccount(
    String sha256,
    @Nullable String revision,
    @Nullable ClientLayouts layouts,
    @Nullable String problem) {
  /** Raise it when a change to the method should have every client looked at again. */
  private static final int METHOD = 1;

  private static final Pattern REVISION = Pattern.compile("release\\d{1,4}_\\d{1,9}(_64b)?");
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A file that is no client gives an account with a problem. */
  public static ClientAccount of(InputFile named) {
    // Without its path, which may hold the user's name.
    InputFile file = new InputFile("it", named.bytes());
    String found = revisionOf(file).orElse(null);
    try {
      return new ClientAccount(
          file.sha256(),
          found,
          ClientLayouts.recover(
              file, ClientScanner.scan(file, ScanOptions.USUAL), ScanOptions.USUAL),
          null);
    } catch (IdsException | Unresolved e) {
      return new ClientAccount(
          file.sha256(), found, null, String.valueOf(e.getMessage()).replaceFirst("\\.?$", "."));
    }
  }

  public static Optional<String> revisionOf(InputFile file) {
    return REVISION
        .matcher(new String(file.bytes(), ISO_8859_1))
        .results()
        .map(MatchResult::group)
        .findFirst();
  }

  /** As {@link #of}, kept in a folder so that the work is done once for each file. */
  public static ClientAccount cached(InputFile file, Path folder, Runnable beforeWork)
      throws IOException {
    Path kept = folder.resolve("%s-%08x.json".formatted(file.sha256(), fingerprint()));
    if (Files.isRegularFile(kept)) {
      try {
        ClientAccount account = JSON.readValue(kept.toFile(), ClientAccount.class);
        if (account != null && file.sha256().equals(account.sha256)) {
          return account;
        }
      } catch (JsonProcessingException damaged) {
        // It is made again.
      }
      Files.deleteIfExists(kept);
    }
    beforeWork.run();
    ClientAccount account = of(file);
    Files.createDirectories(folder);
    try {
      OutputFile.write(kept, JSON.writeValueAsBytes(account));
    } catch (FileAlreadyExistsException raced) {
      // A tier in another process has done the same work.
    }
    return account;
  }

  /** The layouts, if enough of the known ones came out the same. */
  public Optional<ClientLayouts> trusted() {
    return Optional.ofNullable(layouts).filter(found -> found.trust().suffices());
  }

  /** What is kept was compared with the built-in builds, so it is stale once they change. */
  private static int fingerprint() {
    StringBuilder all = new StringBuilder().append(METHOD);
    for (ClientBuild build : ClientBuild.ALL) {
      all.append(build.name()).append(build.commands().entries());
      LayoutPrinter printer = new LayoutPrinter(build.layouts());
      for (Side side : Side.values()) {
        build
            .layouts()
            .commands(side)
            .forEach(command -> all.append(printer.command(command.name(), Set.of(side))));
      }
    }
    return all.toString().hashCode();
  }
}
