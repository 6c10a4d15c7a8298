/** The {@code ids} command. */
@NullMarked
package dsotool.cli.ids;

import org.jspecify.annotations.NullMarked;
