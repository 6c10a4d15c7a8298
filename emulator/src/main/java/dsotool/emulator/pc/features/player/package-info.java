/** A client's own player: its arrival, movement, level and money. */
@NullMarked
package dsotool.emulator.pc.features.player;

import org.jspecify.annotations.NullMarked;
