/** Follows the PC game's RakNet connections from the outside. */
@NullMarked
package dsotool.captures.pc;

import org.jspecify.annotations.NullMarked;
