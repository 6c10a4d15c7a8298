/** Bit strings, and layouts that describe a message once for reading, writing and viewing. */
@NullMarked
package dsotool.protocol.wire;

import org.jspecify.annotations.NullMarked;
