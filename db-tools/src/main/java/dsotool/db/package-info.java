/** The PC client's data, read from the user's own install. */
@NullMarked
package dsotool.db;

import org.jspecify.annotations.NullMarked;
