/** Groups, and their finder. */
@NullMarked
package dsotool.protocol.pc.command.group;

import org.jspecify.annotations.NullMarked;
