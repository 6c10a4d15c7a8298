/** Works out a layout from how a decoder answers chosen values, and then tries to refute it. */
@NullMarked
package dsotool.ids.pc.infer;

import org.jspecify.annotations.NullMarked;
