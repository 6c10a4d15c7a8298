/** Says what happened in a capture, and what silently failed. */
@NullMarked
package dsotool.captures.report;

import org.jspecify.annotations.NullMarked;
