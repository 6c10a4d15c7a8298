/** A small invented game in the client's schema. Its source is the SQL among the resources. */
@NullMarked
package dsotool.db.sample;

import org.jspecify.annotations.NullMarked;
