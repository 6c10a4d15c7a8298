/** Exits and the travel menu. */
@NullMarked
package dsotool.emulator.pc.features.travel;

import org.jspecify.annotations.NullMarked;
