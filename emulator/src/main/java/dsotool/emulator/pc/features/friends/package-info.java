/** Friends, ignoring and the search for players. */
@NullMarked
package dsotool.emulator.pc.features.friends;

import org.jspecify.annotations.NullMarked;
