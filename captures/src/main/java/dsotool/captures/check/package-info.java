/** Holds layouts against the commands of captures. */
@NullMarked
package dsotool.captures.check;

import org.jspecify.annotations.NullMarked;
