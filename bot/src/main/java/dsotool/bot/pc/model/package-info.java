/** What a client believes about the world, checked as each command changes it. */
@NullMarked
package dsotool.bot.pc.model;

import org.jspecify.annotations.NullMarked;
