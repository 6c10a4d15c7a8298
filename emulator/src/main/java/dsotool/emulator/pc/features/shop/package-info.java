/** The window of andermant bundles. */
@NullMarked
package dsotool.emulator.pc.features.shop;

import org.jspecify.annotations.NullMarked;
