/** The ordered list of the game's features. Each has a package of its own below this one. */
@NullMarked
package dsotool.emulator.pc.features;

import org.jspecify.annotations.NullMarked;
