package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.command.Suffix;
import dsotool.protocol.pc.value.Vec4;
import java.util.List;

/** What follows the caster in a channelled cast. */
public record SustainedCast(CastContext context, List<Integer> unkC, Vec4 unkD) implements Suffix {}
