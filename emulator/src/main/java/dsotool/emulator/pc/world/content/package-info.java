/** What the client does not ship: which creatures stand where, and what they drop. */
@NullMarked
package dsotool.emulator.pc.world.content;

import org.jspecify.annotations.NullMarked;
