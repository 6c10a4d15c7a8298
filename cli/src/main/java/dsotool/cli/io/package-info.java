/** What every command shares: output, exit statuses and failures. */
@NullMarked
package dsotool.cli.io;

import org.jspecify.annotations.NullMarked;
