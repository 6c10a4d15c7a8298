/** The {@code layouts} commands. */
@NullMarked
package dsotool.cli.layouts;

import org.jspecify.annotations.NullMarked;
