package dsotool.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.LayoutException;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.pc.layout.LayoutPrinter;
import dsotool.protocol.pc.layout.Layouts;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Layout;
import java.util.List;
import java.util.Set;

/** A layouts file: loaded, printed, and used to read its own bytes. */
public final class Notation {
  private Notation() {}

  public static void fuzzerTestOneInput(byte[] input) {
    LayoutFile file;
    ClientBuild build;
    try {
      file = LayoutFile.parse("fuzz", new String(input, UTF_8));
      ClientBuild known = ClientBuild.REL261;
      // Without the built-in layouts, which would be checked again in each run.
      build =
          new ClientBuild("fuzz", "", known.commands(), Layouts.NONE, Set.of(), known.quirks())
              .withLayouts(List.of(file));
    } catch (LayoutException refused) {
      return;
    }
    for (Side side : Side.values()) {
      for (CommandDefinition command : build.layouts().commands(side)) {
        LayoutFile.parse(
            "printed", new LayoutPrinter(build.layouts()).command(command.name(), Set.of(side)));
        Layout<Object> layout = build.formOf(command, side).fields().layout();
        Dissection.of(layout, Bits.of(input));
        layout.fill(new BitWriter(), null);
      }
    }
  }
}
