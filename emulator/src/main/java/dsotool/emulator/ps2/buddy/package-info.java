/** The buddy tier, EA Messenger: rosters, presence and held messages. */
@NullMarked
package dsotool.emulator.ps2.buddy;

import org.jspecify.annotations.NullMarked;
