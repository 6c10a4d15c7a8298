/** Four-letter ids in the executable of a PS2 game. */
@NullMarked
package dsotool.ids.ps2;

import org.jspecify.annotations.NullMarked;
