/** What a report asks about the PS2 game. */
@NullMarked
package dsotool.captures.report.ps2;

import org.jspecify.annotations.NullMarked;
