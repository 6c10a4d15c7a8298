package dsotool.protocol.pc.command.skill;

import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Ends a channel. The layout is a guess, taken from the 2018 build. */
public record SkillStop(int skill, int tick) implements Command {

  public static final Layout<SkillStop> LAYOUT =
      f ->
          new SkillStop(
              f.field("skill", U16, SkillStop::skill), f.field("tick", U32, SkillStop::tick));
}
