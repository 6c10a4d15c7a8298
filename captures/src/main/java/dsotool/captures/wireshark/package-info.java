/** Writes the Lua dissector for Wireshark. */
@NullMarked
package dsotool.captures.wireshark;

import org.jspecify.annotations.NullMarked;
