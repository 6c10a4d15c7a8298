package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Blanks;
import java.util.List;

/**
 * Asks for GuildStatus, and perhaps changes ranks too. The layout is a guess: its length is that of
 * the 2018 build.
 */
public record GuildList(int kind, List<Integer> unk, int rank) implements Command {

  public static final GuildList STATUS = new GuildList(0, Blanks.zeros(4), -1);
}
