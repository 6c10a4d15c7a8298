package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** The players whom a search has found. */
public record PlayerQueryResult(int context, List<Person> people) implements Command {

  public record Person(
      int unkA,
      int unkB,
      int character,
      int entity,
      String name,
      String place,
      int characterClass,
      int level,
      int unkC,
      int unkD,
      int unkE,
      List<Boolean> online,
      int role,
      String seen,
      int relation,
      String note,
      int colour) {}
}
