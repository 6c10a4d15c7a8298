/** The messages of Drakensang Online, and their field-by-field view. */
@NullMarked
package dsotool.protocol.pc;

import org.jspecify.annotations.NullMarked;
