package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.IntType;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Meaning;
import java.util.List;

/** The player's skills: 1 to 254 entries. */
public record SkillBookInfo(List<SkillEntry> skills) implements Command {
  public static final int MAX_SKILLS = 254;

  public static final Layout<SkillBookInfo> LAYOUT =
      f ->
          new SkillBookInfo(
              f.field("skills", SkillEntry.LAYOUT.countedBy(U8), SkillBookInfo::skills));

  /** A skill by its wire index. */
  public record SkillEntry(int skill, boolean unlocked, boolean hidden, boolean isNew) {

    private static final IntType SKILL = U32.standingFor(Meaning.SKILL);

    static final Layout<SkillEntry> LAYOUT =
        f ->
            new SkillEntry(
                f.field("skill", SKILL, SkillEntry::skill),
                f.field("unlocked", BIT, SkillEntry::unlocked),
                f.field("hidden", BIT, SkillEntry::hidden),
                f.field("isNew", BIT, SkillEntry::isNew));
  }
}
