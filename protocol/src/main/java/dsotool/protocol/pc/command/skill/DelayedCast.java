package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.command.Suffix;

/**
 * What follows the caster in a cast at a point.
 *
 * @param delay 0 is a guess
 */
public record DelayedCast(CastContext context, int delay) implements Suffix {}
