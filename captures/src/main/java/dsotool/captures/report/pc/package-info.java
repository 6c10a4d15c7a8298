/** What a report asks about the PC game. */
@NullMarked
package dsotool.captures.report.pc;

import org.jspecify.annotations.NullMarked;
