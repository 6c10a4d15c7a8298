/** Guesses at the bits of a PC command that has no layout. */
@NullMarked
package dsotool.captures.guess.pc;

import org.jspecify.annotations.NullMarked;
