/** The {@code admin} command, and the port on which a server hears it. */
@NullMarked
package dsotool.cli.admin;

import org.jspecify.annotations.NullMarked;
