/** Buying, selling and buying back, and the upgrades of the bag, the bank and the action bars. */
@NullMarked
package dsotool.emulator.pc.features.vendors;

import org.jspecify.annotations.NullMarked;
