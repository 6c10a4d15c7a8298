/** The tier that a console dials first, and that sends it on to the lobby. */
@NullMarked
package dsotool.emulator.ps2.directory;

import org.jspecify.annotations.NullMarked;
