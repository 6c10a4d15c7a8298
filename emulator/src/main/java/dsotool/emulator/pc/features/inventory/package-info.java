/** Moving, wearing and using items. */
@NullMarked
package dsotool.emulator.pc.features.inventory;

import org.jspecify.annotations.NullMarked;
