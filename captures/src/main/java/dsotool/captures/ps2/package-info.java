/** Follows the PS2 game's lobby connections from the outside. */
@NullMarked
package dsotool.captures.ps2;

import org.jspecify.annotations.NullMarked;
