/** The operator's console, which both games share. */
@NullMarked
package dsotool.emulator.console;

import org.jspecify.annotations.NullMarked;
