/** The database's rules for guilds, arenas, the sticker book and achievements. */
@NullMarked
package dsotool.db.social;

import org.jspecify.annotations.NullMarked;
