/** Commands about the connection itself, and text. */
@NullMarked
package dsotool.protocol.pc.command.session;

import org.jspecify.annotations.NullMarked;
