/** The lasting, unpacked copies of a user's client. */
@NullMarked
package dsotool.db.copy;

import org.jspecify.annotations.NullMarked;
