package dsotool.protocol.pc.command.talent;

import dsotool.protocol.pc.command.Command;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The talents that are chosen: all four trees, or the whole of one skill preset. */
public record TalentSelection(
    int kind, @Nullable List<Tree> trees, @Nullable Integer preset, @Nullable List<Talent> talents)
    implements Command {
  private static final int ALL_TREES = 0;

  public static final TalentSelection NONE =
      new TalentSelection(
          ALL_TREES, Collections.nCopies(4, new Tree(0, List.of(), List.of())), null, null);

  public record Tree(int preset, List<Talent> talents, List<Talent> branches) {}

  public record Talent(int rank, int unk, String id) {}
}
