/** The envelopes that RakNet carries for the game, and the codec that opens them. */
@NullMarked
package dsotool.protocol.pc.message;

import org.jspecify.annotations.NullMarked;
