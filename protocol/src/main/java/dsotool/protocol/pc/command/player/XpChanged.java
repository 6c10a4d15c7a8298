package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;

/**
 * Totals, not gains.
 *
 * @param levelUp set once, when the level rises
 */
public record XpChanged(int xp, int level, int levelStart, int nextLevelStart, boolean levelUp)
    implements Command {}
