/** Turns a client's files into {@link dsotool.db.GameData}. Start at {@code ClientData}. */
@NullMarked
package dsotool.db.load;

import org.jspecify.annotations.NullMarked;
