/** Command ids, read out of client executables. */
@NullMarked
package dsotool.ids;

import org.jspecify.annotations.NullMarked;
