/** The {@code report} command. */
@NullMarked
package dsotool.cli.report;

import org.jspecify.annotations.NullMarked;
