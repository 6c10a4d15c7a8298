/** RakNet connections in both roles, as state machines driven by datagrams and an scheduler. */
@NullMarked
package dsotool.protocol.raknet;

import org.jspecify.annotations.NullMarked;
