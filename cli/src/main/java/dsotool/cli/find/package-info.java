/** The {@code find} command. */
@NullMarked
package dsotool.cli.find;

import org.jspecify.annotations.NullMarked;
