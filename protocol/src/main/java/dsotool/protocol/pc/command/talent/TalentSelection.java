package dsotool.protocol.pc.command.talent;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Type;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The talents that are chosen: all four trees, or the whole of one skill preset. */
public record TalentSelection(
    int kind, @Nullable List<Tree> trees, @Nullable Integer preset, @Nullable List<Talent> talents)
    implements Command {
  private static final int ALL_TREES = 0;
  private static final int SKILL_PRESET = 3;

  public static final TalentSelection NONE =
      new TalentSelection(
          ALL_TREES, Collections.nCopies(4, new Tree(0, List.of(), List.of())), null, null);

  public static final Layout<TalentSelection> LAYOUT =
      f -> {
        int kind = f.field("kind", U8, TalentSelection::kind);
        return new TalentSelection(
            kind,
            f.when(kind == ALL_TREES, "trees", Tree.LAYOUT.times(4), TalentSelection::trees),
            f.when(kind == SKILL_PRESET, "preset", U8, TalentSelection::preset),
            f.when(kind == SKILL_PRESET, "talents", Talent.LIST, TalentSelection::talents));
      };

  public record Tree(int preset, List<Talent> talents, List<Talent> branches) {
    static final Layout<Tree> LAYOUT =
        f ->
            new Tree(
                f.field("preset", U8, Tree::preset),
                f.field("talents", Talent.LIST, Tree::talents),
                f.field("branches", Talent.LIST, Tree::branches));
  }

  public record Talent(int rank, int unk, String id) {
    private static final Layout<Talent> LAYOUT =
        f ->
            new Talent(
                f.field("rank", U16, Talent::rank),
                f.field("unk", U16, Talent::unk),
                f.field("id", STR, Talent::id));
    static final Type<List<Talent>> LIST = LAYOUT.countedBy(U8);
  }
}
