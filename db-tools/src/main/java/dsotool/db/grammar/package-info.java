/** The small languages that the client's database writes inside its text columns. */
@NullMarked
package dsotool.db.grammar;

import org.jspecify.annotations.NullMarked;
