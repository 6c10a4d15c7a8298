package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/**
 * Totals, not gains.
 *
 * @param levelUp set once, when the level rises
 */
public record XpChanged(int xp, int level, int levelStart, int nextLevelStart, boolean levelUp)
    implements Command {

  public static final Layout<XpChanged> LAYOUT =
      f ->
          new XpChanged(
              f.field("xp", U32, XpChanged::xp),
              f.field("level", U32, XpChanged::level),
              f.field("levelStart", U32, XpChanged::levelStart),
              f.field("nextLevelStart", U32, XpChanged::nextLevelStart),
              f.field("levelUp", BIT, XpChanged::levelUp));
}
