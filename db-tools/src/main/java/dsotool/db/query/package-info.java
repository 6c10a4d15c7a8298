/** Questions that a person asks of any table: which row is this, and where does this text occur. */
@NullMarked
package dsotool.db.query;

import org.jspecify.annotations.NullMarked;
