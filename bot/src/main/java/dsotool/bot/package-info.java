/** Headless clients, and the scripts that they follow. */
@NullMarked
package dsotool.bot;

import org.jspecify.annotations.NullMarked;
