/** Commands of the selection screen: characters, the event schedule and the shop. */
@NullMarked
package dsotool.protocol.pc.command.account;

import org.jspecify.annotations.NullMarked;
