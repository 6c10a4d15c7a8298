/** The {@code client} and {@code play} commands. */
@NullMarked
package dsotool.cli.client;

import org.jspecify.annotations.NullMarked;
