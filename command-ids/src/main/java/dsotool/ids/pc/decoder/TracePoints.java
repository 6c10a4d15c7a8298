package dsotool.ids.pc.decoder;

import dsotool.ids.InputFile;
import dsotool.ids.pc.ClientIds;
import dsotool.ids.pc.ClientScanner;
import dsotool.ids.pc.FoundCommand;
import dsotool.ids.pc.ScanOptions;
import dsotool.ids.pc.pe.PeHeaders;
import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.x86.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The functions to watch in a running client, as offsets from its image's base.
 *
 * @param readBytes null if the client reads its strings as bits
 */
public record TracePoints(List<Command> commands, long readBits, @Nullable Long readBytes) {
  /**
   * One command's class. Several may share a function.
   *
   * @param name as the id table has it
   * @param trailer the function that reads what follows the body; null if it has no actor
   */
  public record Command(String name, int id, long vtable, long decode, @Nullable Long trailer) {}

  /**
   * Finds them in an executable.
   *
   * @throws dsotool.ids.IdsException if it is no x64 client, or its stream cannot be found
   */
  public static TracePoints of(InputFile file) {
    ClientIds ids = ClientScanner.scan(file, ScanOptions.USUAL);
    PeImage image = PeHeaders.parse(file);
    Program program = new Program(image);
    try {
      Convention convention = Calibration.of(program, ids, ScanOptions.USUAL).get(0);
      if (ids.streamVtable() == 0) {
        throw new Unresolved("it registers no class RakNetStream");
      }
      List<Command> commands = new ArrayList<>();
      for (FoundCommand found : ids.commands()) {
        boolean hasTrailer =
            convention.trailerSlot() != Convention.UNKNOWN
                && !Boolean.FALSE.equals(found.hasActor());
        commands.add(
            new Command(
                found.name(),
                found.id(),
                found.vtable() - image.base(),
                offsetOf(program, found.vtable(), convention.decodeSlot()),
                hasTrailer
                    ? (Long) offsetOf(program, found.vtable(), convention.trailerSlot())
                    : null));
      }
      return new TracePoints(
          List.copyOf(commands),
          offsetOf(program, ids.streamVtable(), convention.bitsSlot() / Long.BYTES),
          convention.bytesSlot() == Convention.UNKNOWN
              ? null
              : (Long) offsetOf(program, ids.streamVtable(), convention.bytesSlot() / Long.BYTES));
    } catch (Unresolved e) {
      throw file.refused("cannot be traced: " + e.getMessage() + ".");
    }
  }

  private static long offsetOf(Program program, long vtable, int slot) {
    long function = Runner.functionAt(program.image(), vtable, slot);
    if (function == 0) {
      throw new Unresolved("the vtable at 0x%x has no slot %d".formatted(vtable, slot));
    }
    return program.behindThunks(function) - program.image().base();
  }
}
