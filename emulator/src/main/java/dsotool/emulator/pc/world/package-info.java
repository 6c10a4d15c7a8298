/**
 * A running map, in the game's own terms. It takes players' wishes and the tick, and tells each
 * player's observers what happened. It knows no command, socket or clock.
 */
@NullMarked
package dsotool.emulator.pc.world;

import org.jspecify.annotations.NullMarked;
