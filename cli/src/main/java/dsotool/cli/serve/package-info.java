/** The {@code serve} command. */
@NullMarked
package dsotool.cli.serve;

import org.jspecify.annotations.NullMarked;
