/** What the TCP tiers share: connections, requests and refusals. */
@NullMarked
package dsotool.emulator.ps2.session;

import org.jspecify.annotations.NullMarked;
