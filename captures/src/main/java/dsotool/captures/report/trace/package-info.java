/** Sets what a client read beside the layouts and the messages. */
@NullMarked
package dsotool.captures.report.trace;

import org.jspecify.annotations.NullMarked;
