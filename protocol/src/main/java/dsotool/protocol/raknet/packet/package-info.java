/** The wire forms of RakNet, protocol 5. */
@NullMarked
package dsotool.protocol.raknet.packet;

import org.jspecify.annotations.NullMarked;
