package dsotool.testing.clients;

import dsotool.testing.Judges;
import java.nio.file.Path;
import java.util.Map;

/** Builds little-endian MIPS executables that are laid out like a PS2 game's. */
public final class Ps2Client {
  public static final long LOAD_ADDRESS = 0x0010_0000;

  /** Code and data share one segment, as they do on a disc. */
  private static final String LAYOUT =
      """
      PHDRS { all PT_LOAD FLAGS(7); }
      SECTIONS {
        . = %d;
        .text : { *(.text*) } :all
        .data : { *(.rodata*) *(.data*) *(.sdata*) *(.got) } :all
        .bss : { *(.sbss*) *(.bss*) } :all
        /DISCARD/ : { *(.MIPS.*) *(.reginfo) }
      }
      """
          .formatted(LOAD_ADDRESS);

  private Ps2Client() {}

  /** Assembles the text as written: the assembler neither fills nor adds delay slots. */
  public static Path assemble(Path parent, String assembly) {
    return build(parent, "game.s", ".set noreorder\n.set noat\n.set mips3\n" + assembly, "-O0");
  }

  public static Path compile(Path parent, String c, String optimisation) {
    return build(parent, "game.c", c, optimisation);
  }

  private static Path build(Path parent, String name, String text, String optimisation) {
    Path folder = Sources.write(parent, Map.of(name, text, "layout.ld", LAYOUT));
    String object = folder.resolve("game.o").toString();
    Path executable = folder.resolve("SLUS_000.00");
    Judges.run(
        Judges.program("clang"),
        "--target=mipsel-none-elf",
        "-march=mips2",
        "-mno-abicalls",
        "-fno-pic",
        "-w",
        optimisation,
        "-c",
        folder.resolve(name).toString(),
        "-o",
        object);
    Judges.run(
        Judges.program("ld.lld"),
        "--strip-all",
        "--entry=" + LOAD_ADDRESS,
        "--script=" + folder.resolve("layout.ld"),
        object,
        "-o",
        executable.toString());
    return executable;
  }
}
