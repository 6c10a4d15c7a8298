/** From payloads to messages, for both games. */
@NullMarked
package dsotool.captures.decode;

import org.jspecify.annotations.NullMarked;
