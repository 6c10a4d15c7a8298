/** Items, and the rules of where they may be. Everything here is immutable. */
@NullMarked
package dsotool.emulator.pc.world.item;

import org.jspecify.annotations.NullMarked;
