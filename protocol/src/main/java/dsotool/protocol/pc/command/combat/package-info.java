/** Commands about damage, death and respawning. */
@NullMarked
package dsotool.protocol.pc.command.combat;

import org.jspecify.annotations.NullMarked;
