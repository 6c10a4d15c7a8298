package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** A page of a PvP board, with the choices that were asked for. */
public record BoardPage(
    int board,
    int total,
    int context,
    int status,
    List<Row> rows,
    int start,
    int characterClass,
    int sort,
    int filter)
    implements Command {
  /** One row of a PvP board. The best has rank 0. */
  public record Row(
      String name, int rank, int honour, int wins, int losses, int draws, int kills, int deaths) {}
}
