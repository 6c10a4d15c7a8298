/** Values that several commands share. */
@NullMarked
package dsotool.protocol.pc.value;

import org.jspecify.annotations.NullMarked;
