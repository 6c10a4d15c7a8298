/**
 * The thin layer between the world and the wire: it turns events into commands, and commands into
 * wishes.
 */
@NullMarked
package dsotool.emulator.pc.view;

import org.jspecify.annotations.NullMarked;
