/** Capture files: JSON Lines, one payload a line. */
@NullMarked
package dsotool.captures;

import org.jspecify.annotations.NullMarked;
