package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** A page of the overall ranking, with the choices that were asked for. */
public record OverallPage(
    int total, int context, int status, List<Row> rows, int start, int filter, int characterClass)
    implements Command {
  /** One row of the overall ranking. The best has rank 0. */
  public record Row(String name, int score, int rank) {}
}
