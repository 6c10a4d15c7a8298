/** The action bars. */
@NullMarked
package dsotool.emulator.pc.features.actionbar;

import org.jspecify.annotations.NullMarked;
