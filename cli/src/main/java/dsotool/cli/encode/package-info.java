/** The {@code encode} command. */
@NullMarked
package dsotool.cli.encode;

import org.jspecify.annotations.NullMarked;
