/** Command ids of the PC client: found in its executable, or read from a table. */
@NullMarked
package dsotool.ids.pc;

import org.jspecify.annotations.NullMarked;
