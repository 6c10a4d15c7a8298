/** The typed keys under which features keep their state. */
@NullMarked
package dsotool.emulator.pc.world.key;

import org.jspecify.annotations.NullMarked;
