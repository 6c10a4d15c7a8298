/** What every tier of either game stands on: its port, its thread, its log and its companions. */
@NullMarked
package dsotool.emulator.host;

import org.jspecify.annotations.NullMarked;
