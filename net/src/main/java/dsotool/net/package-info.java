/** The edge of the core: threads, sockets and the clock, real or simulated. */
@NullMarked
package dsotool.net;

import org.jspecify.annotations.NullMarked;
