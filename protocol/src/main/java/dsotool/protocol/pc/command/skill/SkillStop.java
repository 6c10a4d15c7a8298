package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** Ends a channel. The layout is a guess, taken from the 2018 build. */
public record SkillStop(int skill, int tick) implements Command {

  public static final Layout<SkillStop> LAYOUT =
      f ->
          new SkillStop(
              f.field("skill", GameTypes.SKILL, SkillStop::skill),
              f.field("tick", GameTypes.TICK, SkillStop::tick));
}
