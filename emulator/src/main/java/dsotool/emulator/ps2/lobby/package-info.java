/** The lobby tier: which verb needs what, and the handling of accounts, personas and chat. */
@NullMarked
package dsotool.emulator.ps2.lobby;

import org.jspecify.annotations.NullMarked;
