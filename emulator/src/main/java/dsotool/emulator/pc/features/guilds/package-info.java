/** Guilds: their members, ranks, names and messages of the day. */
@NullMarked
package dsotool.emulator.pc.features.guilds;

import org.jspecify.annotations.NullMarked;
