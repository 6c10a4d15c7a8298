/** The map tier: it leases characters, runs their maps, and saves them. */
@NullMarked
package dsotool.emulator.pc.map;

import org.jspecify.annotations.NullMarked;
