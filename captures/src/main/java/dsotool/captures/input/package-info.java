/** Reads capture files of every form, as a stream of payloads. */
@NullMarked
package dsotool.captures.input;

import org.jspecify.annotations.NullMarked;
