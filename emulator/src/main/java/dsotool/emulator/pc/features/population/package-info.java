/** Which creatures stand where on a map. */
@NullMarked
package dsotool.emulator.pc.features.population;

import org.jspecify.annotations.NullMarked;
