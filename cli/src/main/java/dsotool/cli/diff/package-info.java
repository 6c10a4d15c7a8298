/** The {@code diff} command. */
@NullMarked
package dsotool.cli.diff;

import org.jspecify.annotations.NullMarked;
