/** A character's numbers, worked out as the client does it. No command carries them. */
@NullMarked
package dsotool.db.sheet;

import org.jspecify.annotations.NullMarked;
