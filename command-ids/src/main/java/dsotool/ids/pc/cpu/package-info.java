/** An x64 interpreter with concrete values. It has no way out of its own memory. */
@NullMarked
package dsotool.ids.pc.cpu;

import org.jspecify.annotations.NullMarked;
