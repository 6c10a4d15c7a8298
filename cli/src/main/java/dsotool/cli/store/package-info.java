/** The {@code store} command. */
@NullMarked
package dsotool.cli.store;

import org.jspecify.annotations.NullMarked;
