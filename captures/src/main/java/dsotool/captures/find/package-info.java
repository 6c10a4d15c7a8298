/** Searches messages for a known value, at any bit offset. */
@NullMarked
package dsotool.captures.find;

import org.jspecify.annotations.NullMarked;
