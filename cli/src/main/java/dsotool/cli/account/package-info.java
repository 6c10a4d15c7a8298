/** The {@code account} command. */
@NullMarked
package dsotool.cli.account;

import org.jspecify.annotations.NullMarked;
