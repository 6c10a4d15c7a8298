/** Who is in the lobby and in which room, and the pushes that keep each console's lists true. */
@NullMarked
package dsotool.emulator.ps2.room;

import org.jspecify.annotations.NullMarked;
