/** What stands in for the features that are not built. */
@NullMarked
package dsotool.emulator.pc.features.unbuilt;

import org.jspecify.annotations.NullMarked;
