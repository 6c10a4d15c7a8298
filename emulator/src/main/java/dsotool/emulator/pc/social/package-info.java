/**
 * What ties characters together across maps and tiers: the store, and the news that passes through
 * it.
 */
@NullMarked
package dsotool.emulator.pc.social;

import org.jspecify.annotations.NullMarked;
