/** Chests, levers, workbenches and collectables. */
@NullMarked
package dsotool.emulator.pc.features.prop;

import org.jspecify.annotations.NullMarked;
