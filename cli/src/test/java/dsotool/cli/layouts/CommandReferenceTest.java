package dsotool.cli.layouts;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.LayoutPrinter;
import dsotool.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Makes docs/commands.md from the built-in layouts, and fails while the page differs. */
class CommandReferenceTest {
  private static final String INTRODUCTION =
      """
      # The PC game's commands

      This page is generated from the built-in layouts, which `dso-tool layouts show` prints.
      [Layouts](layouts.md) explains the notation, and [the protocol](protocol-pc.md) the messages around
      the commands. A field whose name starts with `unk` has no known meaning.

      """;

  @Test
  void theManualsReferenceIsCurrent() throws IOException {
    Path page = Project.root().resolve("docs/commands.md");
    if (Boolean.getBoolean("rewrite")) {
      Files.writeString(page, reference());
    }

    assertThat(Files.readString(page).replace("\r\n", "\n"))
        .as(
            "run: mvn test -pl cli -am -Dtest=CommandReferenceTest"
                + " -Dsurefire.failIfNoSpecifiedTests=false -Drewrite=true")
        .isEqualTo(reference());
  }

  private static String reference() {
    ClientBuild newest = ClientBuild.NEWEST;
    long laidOut = ListedLayout.allOf(newest).stream().map(ListedLayout::name).distinct().count();
    StringBuilder page = new StringBuilder(INTRODUCTION);
    page.append(
        "%d of the %d commands of %s have a layout. A record is shown with the first command that uses it.\n"
            .formatted(laidOut, newest.commands().entries().size(), newest.name()));
    Set<String> earlier = new HashSet<>();
    for (ClientBuild build : ClientBuild.ALL) {
      LayoutPrinter printer = new LayoutPrinter(build.layouts());
      StringBuilder section = new StringBuilder();
      for (ListedLayout layout : ListedLayout.allOf(build)) {
        boolean isNew = earlier.add(layout.id() + layout.print(new LayoutPrinter(build.layouts())));
        if (isNew) {
          String text = layout.print(printer);
          boolean lacksActor =
              layout.senders().contains(Side.SERVER)
                  && build.formOf(layout.definition(), Side.SERVER).actor() == null;
          section.append(
              "\n### %s, 0x%04X%s\n\n```\n%s```\n"
                  .formatted(
                      layout.name(), layout.id().id(), lacksActor ? ", no actor" : "", text));
        }
      }
      if (!section.isEmpty()) {
        page.append(build.equals(ClientBuild.REL261) ? "\n## Build " : "\n## What differs in ")
            .append(build.name())
            .append('\n')
            .append(section);
      }
    }
    return page.toString();
  }
}
