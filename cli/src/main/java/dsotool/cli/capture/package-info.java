/** The {@code capture} and {@code ps2-state} commands. */
@NullMarked
package dsotool.cli.capture;

import org.jspecify.annotations.NullMarked;
