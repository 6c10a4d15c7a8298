/** The tables of {@code static.db4}: their names, and how the wire numbers their rows. */
@NullMarked
package dsotool.db.schema;

import org.jspecify.annotations.NullMarked;
