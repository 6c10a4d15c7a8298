/** What the four PC tiers share: a client's connection, from its hello to its admission. */
@NullMarked
package dsotool.emulator.pc.session;

import org.jspecify.annotations.NullMarked;
