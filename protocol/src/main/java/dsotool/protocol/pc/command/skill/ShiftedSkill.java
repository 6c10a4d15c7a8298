package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.layout.Inline;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/** A cast at a ground point. */
public record ShiftedSkill(@Inline SkillBase base, List<Vec3> points) implements SkillUse {}
