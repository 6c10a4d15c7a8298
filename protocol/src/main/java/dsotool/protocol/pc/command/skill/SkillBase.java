package dsotool.protocol.pc.command.skill;

import org.jspecify.annotations.Nullable;

/**
 * How every cast begins.
 *
 * @param skill a wire index of {@code _Template_Skill}
 * @param aim the heading toward the target, in radians
 * @param castId arbitrary from the client; 0 for a creature
 * @param marker always clear live; null where the bit is absent
 */
public record SkillBase(
    int counter, int skill, float aim, int startTick, int castId, @Nullable Boolean marker) {}
