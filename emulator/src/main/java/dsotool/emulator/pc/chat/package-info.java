/** The chat service, which the world is playable without. */
@NullMarked
package dsotool.emulator.pc.chat;

import org.jspecify.annotations.NullMarked;
