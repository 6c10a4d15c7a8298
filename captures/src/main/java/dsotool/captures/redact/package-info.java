/** Stand-ins for whatever tells who played, or lets a reader play as them. */
@NullMarked
package dsotool.captures.redact;

import org.jspecify.annotations.NullMarked;
