/** Runs the client's decoders in the interpreter, and notes what they read. */
@NullMarked
package dsotool.ids.pc.decoder;

import org.jspecify.annotations.NullMarked;
