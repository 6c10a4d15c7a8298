/** The recipe book, crafting and melting. */
@NullMarked
package dsotool.emulator.pc.features.crafting;

import org.jspecify.annotations.NullMarked;
