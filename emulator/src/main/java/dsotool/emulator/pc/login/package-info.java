/** The dispatcher that a client returns to before every map. */
@NullMarked
package dsotool.emulator.pc.login;

import org.jspecify.annotations.NullMarked;
