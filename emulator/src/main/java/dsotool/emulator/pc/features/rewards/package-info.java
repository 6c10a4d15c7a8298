/** What a kill earns: experience, money and loot. */
@NullMarked
package dsotool.emulator.pc.features.rewards;

import org.jspecify.annotations.NullMarked;
