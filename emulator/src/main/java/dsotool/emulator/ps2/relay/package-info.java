/** Carries a race's datagrams between two consoles that cannot reach each other. */
@NullMarked
package dsotool.emulator.ps2.relay;

import org.jspecify.annotations.NullMarked;
