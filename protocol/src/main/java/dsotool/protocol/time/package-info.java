/** Time as the core sees it: a number that the edge hands in, and deadlines that it hands back. */
@NullMarked
package dsotool.protocol.time;

import org.jspecify.annotations.NullMarked;
