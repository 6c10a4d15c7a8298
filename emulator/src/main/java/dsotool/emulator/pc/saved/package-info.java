/** PC accounts and characters in the store. Every call here blocks. */
@NullMarked
package dsotool.emulator.pc.saved;

import org.jspecify.annotations.NullMarked;
