package dsotool.cli.options;

import dsotool.ids.IdsException;
import dsotool.ids.InputFile;
import dsotool.ids.pc.compare.ClientAccount;
import dsotool.ids.pc.compare.ClientLayouts;
import dsotool.ids.pc.compare.LayoutsReport;
import dsotool.protocol.pc.build.ClientBuild;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** The build that the user's own executable speaks. */
public final class ClientProgram {
  private static final String CACHE = "layouts";

  private ClientProgram() {}

  /**
   * Empty if too little of it is understood, and then the built-in builds serve.
   *
   * @param data the folder in which the result is kept
   */
  public static Optional<ClientBuild> buildOf(
      Path executable, Path data, Consumer<String> info, Consumer<String> warning) {
    ClientAccount account;
    try {
      account =
          ClientAccount.cached(
              InputFile.read(executable),
              data.resolve(CACHE),
              () ->
                  info.accept("reading the layouts out of " + executable + ", once for this file"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (IdsException unreadable) {
      warning.accept("the built-in layouts are used: " + unreadable.getMessage());
      return Optional.empty();
    }
    ClientLayouts found = account.trusted().orElse(null);
    if (found == null) {
      warning.accept(
          "the built-in layouts are used, not those of "
              + executable
              + ": "
              + (account.layouts() == null
                  ? account.problem()
                  : LayoutsReport.trust(account.layouts())));
      return Optional.empty();
    }
    info.accept(
        "the ids and layouts are those of "
            + executable
            + (account.revision() == null ? "" : ", " + account.revision()));
    info.accept(LayoutsReport.trust(found));
    LayoutsReport.summary(found).forEach(info);
    LayoutsReport.differences(found).forEach(info);
    LayoutsReport.doubts(found)
        .forEach(
            doubt ->
                warning.accept(
                    doubt + " The built-in form is used, and the client may refuse it."));
    return Optional.of(found.toBuild());
  }
}
