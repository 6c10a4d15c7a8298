/**
 * Wire formats and protocol state machines. Nothing here touches a socket, file, thread or clock.
 */
@NullMarked
package dsotool.protocol;

import org.jspecify.annotations.NullMarked;
