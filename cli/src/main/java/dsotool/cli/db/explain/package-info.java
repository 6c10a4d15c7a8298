/** What {@code db show} says about each kind of row. */
@NullMarked
package dsotool.cli.db.explain;

import org.jspecify.annotations.NullMarked;
