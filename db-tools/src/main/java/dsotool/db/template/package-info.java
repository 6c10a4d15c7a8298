/** The rows of {@code static.db4} as immutable values. Distances are in world units. */
@NullMarked
package dsotool.db.template;

import org.jspecify.annotations.NullMarked;
