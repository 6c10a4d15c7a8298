/** The {@code capture} command. */
@NullMarked
package dsotool.cli.capture;

import org.jspecify.annotations.NullMarked;
