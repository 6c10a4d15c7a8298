/** The PC client's command line. */
@NullMarked
package dsotool.instrument.launch;

import org.jspecify.annotations.NullMarked;
