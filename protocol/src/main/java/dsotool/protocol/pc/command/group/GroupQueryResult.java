package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** The groups that the finder shows. */
public record GroupQueryResult(int context, List<Listing> groups) implements Command {
  /** A group in the finder. The names after its own are a guess: they may describe its leader. */
  public record Listing(int group, int unkA, String name, String text, int size, int unkB) {}
}
