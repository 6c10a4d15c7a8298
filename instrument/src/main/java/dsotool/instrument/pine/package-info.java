/** Reads a PS2 game's memory from PCSX2, over its PINE socket. */
@NullMarked
package dsotool.instrument.pine;

import org.jspecify.annotations.NullMarked;
