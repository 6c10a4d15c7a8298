/** The entry point. Each command has a package of its own below this one. */
@NullMarked
package dsotool.cli;

import org.jspecify.annotations.NullMarked;
