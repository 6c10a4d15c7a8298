/** Sockets, the gems in them, and identifying. */
@NullMarked
package dsotool.emulator.pc.features.gems;

import org.jspecify.annotations.NullMarked;
