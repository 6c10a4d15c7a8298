/** The client's quest file, and the titles of its quests. */
@NullMarked
package dsotool.db.quest;

import org.jspecify.annotations.NullMarked;
