/** The {@code bot} and {@code demo} commands. */
@NullMarked
package dsotool.cli.bot;

import org.jspecify.annotations.NullMarked;
