/** Writes a report as one self-contained web page. */
@NullMarked
package dsotool.captures.page;

import org.jspecify.annotations.NullMarked;
