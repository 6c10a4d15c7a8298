/** Finds every copy of the secrets that a capture names. */
@NullMarked
package dsotool.captures.secret;

import org.jspecify.annotations.NullMarked;
