/** Flags that several commands share. */
@NullMarked
package dsotool.cli.options;

import org.jspecify.annotations.NullMarked;
