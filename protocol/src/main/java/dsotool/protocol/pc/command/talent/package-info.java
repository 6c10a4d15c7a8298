/** Talents, and the experience that pays for them. */
@NullMarked
package dsotool.protocol.pc.command.talent;

import org.jspecify.annotations.NullMarked;
