/** A name server that sends consoles here, and is never an open resolver. */
@NullMarked
package dsotool.emulator.ps2.dns;

import org.jspecify.annotations.NullMarked;
