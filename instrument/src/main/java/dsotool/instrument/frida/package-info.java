/** Drives the frida wheel through a small Python bridge, embedded or as a child process. */
@NullMarked
package dsotool.instrument.frida;

import org.jspecify.annotations.NullMarked;
