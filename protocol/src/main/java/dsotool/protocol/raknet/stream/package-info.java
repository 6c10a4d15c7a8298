/** RakNet's reliability layer: the bookkeeping of one direction of one connection. */
@NullMarked
package dsotool.protocol.raknet.stream;

import org.jspecify.annotations.NullMarked;
