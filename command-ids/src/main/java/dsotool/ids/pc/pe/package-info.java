/** Windows executables, seen as the loader would map them. */
@NullMarked
package dsotool.ids.pc.pe;

import org.jspecify.annotations.NullMarked;
