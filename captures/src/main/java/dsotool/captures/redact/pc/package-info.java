/** Redacts the PC game's messages, inside their datagrams. */
@NullMarked
package dsotool.captures.redact.pc;

import org.jspecify.annotations.NullMarked;
