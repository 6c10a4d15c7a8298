/** EA's lobby protocol as NASCAR Thunder 2004 speaks it: frames, TagField text, the cipher. */
@NullMarked
package dsotool.protocol.ps2;

import org.jspecify.annotations.NullMarked;
