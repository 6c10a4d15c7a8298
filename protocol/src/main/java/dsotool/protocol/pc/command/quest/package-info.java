/** Quests and chapters. */
@NullMarked
package dsotool.protocol.pc.command.quest;

import org.jspecify.annotations.NullMarked;
