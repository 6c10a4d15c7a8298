/** Injects the recording script into a client, and writes down what it reports. */
@NullMarked
package dsotool.instrument.record;

import org.jspecify.annotations.NullMarked;
