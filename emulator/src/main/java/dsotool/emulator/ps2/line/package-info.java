/** What the three TCP tiers share: connections, their limits, and one answer to each request. */
@NullMarked
package dsotool.emulator.ps2.line;

import org.jspecify.annotations.NullMarked;
