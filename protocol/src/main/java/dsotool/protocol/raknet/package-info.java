/** RakNet connections in both roles, as state machines driven by datagrams and an agenda. */
@NullMarked
package dsotool.protocol.raknet;

import org.jspecify.annotations.NullMarked;
