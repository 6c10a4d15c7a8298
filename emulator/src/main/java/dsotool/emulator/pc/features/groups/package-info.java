/** Groups: their members, the finder, and reviving one another. */
@NullMarked
package dsotool.emulator.pc.features.groups;

import org.jspecify.annotations.NullMarked;
