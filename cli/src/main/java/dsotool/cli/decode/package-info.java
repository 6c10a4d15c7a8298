/** The {@code decode} command. */
@NullMarked
package dsotool.cli.decode;

import org.jspecify.annotations.NullMarked;
