/** Client executables with working decoders, whose true layouts are known. */
@NullMarked
package dsotool.ids.pc.testing;

import org.jspecify.annotations.NullMarked;
