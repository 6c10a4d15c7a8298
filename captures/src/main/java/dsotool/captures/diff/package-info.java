/** Compares two captures, connection by connection and field by field. */
@NullMarked
package dsotool.captures.diff;

import org.jspecify.annotations.NullMarked;
