/** Guilds. */
@NullMarked
package dsotool.protocol.pc.command.guild;

import org.jspecify.annotations.NullMarked;
