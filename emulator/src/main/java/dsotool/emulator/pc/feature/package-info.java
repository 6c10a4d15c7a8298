/** What a feature is written against: events, commands, the arrival, storage and the console. */
@NullMarked
package dsotool.emulator.pc.feature;

import org.jspecify.annotations.NullMarked;
