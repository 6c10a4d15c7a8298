/** Holds recovered layouts against the known ones, and writes them in the notation. */
@NullMarked
package dsotool.ids.pc.compare;

import org.jspecify.annotations.NullMarked;
