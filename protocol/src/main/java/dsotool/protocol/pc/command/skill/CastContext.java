package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.value.Vec4;

/**
 * The timing that makes the client animate a cast.
 *
 * @param impactTick the cast's start tick plus the hit frame
 * @param position the caster's
 */
public record CastContext(
    int impactTick,
    int hitFrame,
    int motionUnblock,
    int skillUnblock,
    int reserved,
    Vec4 position,
    boolean predicted) {}
