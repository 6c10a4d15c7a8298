/** The signals, events and trigger volumes that script a map. */
@NullMarked
package dsotool.emulator.pc.features.script;

import org.jspecify.annotations.NullMarked;
