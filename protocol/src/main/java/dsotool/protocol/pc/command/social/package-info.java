/** Other people, invitations and achievements. */
@NullMarked
package dsotool.protocol.pc.command.social;

import org.jspecify.annotations.NullMarked;
