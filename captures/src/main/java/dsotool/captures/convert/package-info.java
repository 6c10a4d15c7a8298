/** Writes a capture in another form, and fit to share if asked. */
@NullMarked
package dsotool.captures.convert;

import org.jspecify.annotations.NullMarked;
