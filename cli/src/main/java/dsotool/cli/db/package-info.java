/** The {@code db} command. */
@NullMarked
package dsotool.cli.db;

import org.jspecify.annotations.NullMarked;
