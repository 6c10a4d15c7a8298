package dsotool.protocol.pc.command.talent;

import dsotool.protocol.pc.command.Command;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The talents that are chosen: all four trees, or the whole of one skill preset. */
public record TalentSelection(
    int kind, @Nullable List<Tree> trees, @Nullable Integer preset, @Nullable List<Talent> talents)
    implements Command {
  private static final int ALL_TREES = 0;

  private static final int SKILL_PRESET = 3;

  public static TalentSelection ofAll(List<Tree> trees) {
    return new TalentSelection(ALL_TREES, trees, null, null);
  }

  public static TalentSelection ofSkills(Tree tree) {
    return new TalentSelection(SKILL_PRESET, null, tree.preset(), tree.talents());
  }

  public record Tree(int preset, List<Talent> talents, List<Talent> branches) {}

  public record Talent(int rank, int unk, String id) {}
}
