/** Starts and stops the tiers of both games. */
@NullMarked
package dsotool.emulator;

import org.jspecify.annotations.NullMarked;
