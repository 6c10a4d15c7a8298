/** Looks into a running client. */
@NullMarked
package dsotool.instrument;

import org.jspecify.annotations.NullMarked;
