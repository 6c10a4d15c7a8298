/** The SQLite file that holds what players own, and in which separately started tiers meet. */
@NullMarked
package dsotool.emulator.store;

import org.jspecify.annotations.NullMarked;
