/** The selection screen: the roster, and making, choosing and deleting characters. */
@NullMarked
package dsotool.emulator.pc.character;

import org.jspecify.annotations.NullMarked;
