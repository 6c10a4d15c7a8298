/** Redacts the PS2 game's lobby frames. */
@NullMarked
package dsotool.captures.redact.ps2;

import org.jspecify.annotations.NullMarked;
