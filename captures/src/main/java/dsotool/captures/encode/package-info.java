/** Makes messages from the JSON that {@code decode} prints, or that a user writes. */
@NullMarked
package dsotool.captures.encode;

import org.jspecify.annotations.NullMarked;
