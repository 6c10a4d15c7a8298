/** A map's walkable mesh: heights, walls and routes. */
@NullMarked
package dsotool.db.ground;

import org.jspecify.annotations.NullMarked;
