/** The {@code replay} command. */
@NullMarked
package dsotool.cli.replay;

import org.jspecify.annotations.NullMarked;
