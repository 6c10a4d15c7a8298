/** What the PS2 tiers keep in the store. Every call that touches it blocks. */
@NullMarked
package dsotool.emulator.ps2.saved;

import org.jspecify.annotations.NullMarked;
