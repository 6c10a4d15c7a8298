package dsotool.cli.options;

import dsotool.files.TextFile;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.LayoutFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Reads the files of {@code --layouts}. */
final class LayoutFiles {
  private LayoutFiles() {}

  static LayoutFile read(Path file) {
    try {
      return LayoutFile.parse(file.toString(), TextFile.read(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A layout whose command has no id in any build would silently never be used. */
  static void checkIds(List<LayoutFile> files, List<ClientBuild> builds) {
    ClientBuild newest = builds.get(builds.size() - 1);
    for (LayoutFile file : files) {
      for (CommandDefinition command : file.commands()) {
        if (builds.stream().allMatch(build -> build.idOf(command).isEmpty())) {
          throw command
              .heading()
              .place()
              .error(
                  "no command is called %s.%s Give its id after the sender, as in 'id 0x0190', or with --commands."
                      .formatted(command.name(), CommandNames.suggestion(command.name(), newest)));
        }
      }
    }
  }
}
