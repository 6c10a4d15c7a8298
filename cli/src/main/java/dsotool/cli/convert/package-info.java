/** The {@code convert} command. */
@NullMarked
package dsotool.cli.convert;

import org.jspecify.annotations.NullMarked;
