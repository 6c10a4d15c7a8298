/** What worn items and their sets add to a character's sheet, and the operator's view of it. */
@NullMarked
package dsotool.emulator.pc.features.sheet;

import org.jspecify.annotations.NullMarked;
