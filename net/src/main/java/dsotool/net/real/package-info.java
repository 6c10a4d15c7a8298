/** Real sockets and the real clock, on Netty. */
@NullMarked
package dsotool.net.real;

import org.jspecify.annotations.NullMarked;
