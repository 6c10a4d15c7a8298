/** The tiers of NASCAR Thunder 2004. */
@NullMarked
package dsotool.emulator.ps2;

import org.jspecify.annotations.NullMarked;
