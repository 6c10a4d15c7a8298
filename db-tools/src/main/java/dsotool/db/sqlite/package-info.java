/** Read-only, forgiving access to SQLite files whose tables and columns differ between builds. */
@NullMarked
package dsotool.db.sqlite;

import org.jspecify.annotations.NullMarked;
