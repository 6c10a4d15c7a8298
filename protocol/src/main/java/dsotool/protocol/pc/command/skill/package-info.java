/** Casts. The client sends the body; the server adds the caster and a suffix. */
@NullMarked
package dsotool.protocol.pc.command.skill;

import org.jspecify.annotations.NullMarked;
