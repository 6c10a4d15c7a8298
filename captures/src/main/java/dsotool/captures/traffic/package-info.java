/** Connections and messages, in terms that both games share. */
@NullMarked
package dsotool.captures.traffic;

import org.jspecify.annotations.NullMarked;
