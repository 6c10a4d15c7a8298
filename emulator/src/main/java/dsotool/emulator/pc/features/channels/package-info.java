/** Skills that are held, and hit again and again. */
@NullMarked
package dsotool.emulator.pc.features.channels;

import org.jspecify.annotations.NullMarked;
