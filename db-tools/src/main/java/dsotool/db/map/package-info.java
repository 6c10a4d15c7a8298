/** The maps, and what stands on each. Positions are in world units. */
@NullMarked
package dsotool.db.map;

import org.jspecify.annotations.NullMarked;
