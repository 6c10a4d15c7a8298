package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** The tail of {@link NewPlayer}: PvP statistics, team, title, and much that is unknown. */
public record Standing(
    List<Integer> unk1d0,
    List<Integer> blockC,
    int unk1f8,
    String unk200,
    List<Integer> unk208,
    List<Integer> pvp,
    List<PvpRecord> pvpRecords,
    List<Integer> matches,
    List<Integer> pvpTables,
    List<Triple> unk368,
    int team,
    List<Integer> blockD,
    int titleType,
    String title,
    List<Integer> blockE) {
  public static final Standing NONE =
      new Standing(
          GameTypes.zeros(2),
          GameTypes.zeros(8),
          0,
          "",
          GameTypes.zeros(2),
          GameTypes.zeros(22),
          List.of(),
          GameTypes.zeros(4),
          GameTypes.zeros(14),
          List.of(),
          GameTypes.NO_TEAM,
          GameTypes.zeros(8),
          0,
          "",
          GameTypes.zeros(8));

  public static final Layout<Standing> LAYOUT =
      f ->
          new Standing(
              f.field("unk1d0", U32.times(2), Standing::unk1d0),
              f.field("blockC", U32.times(8), Standing::blockC),
              f.field("unk1f8", U32, Standing::unk1f8),
              f.field("unk200", STR, Standing::unk200),
              f.field("unk208", U32.times(2), Standing::unk208),
              f.field("pvp", U32.times(22), Standing::pvp),
              f.field("pvpRecords", PvpRecord.LAYOUT.list(), Standing::pvpRecords),
              f.field("matches", U32.times(4), Standing::matches),
              f.field("pvpTables", U32.times(14), Standing::pvpTables),
              f.field("unk368", Triple.LAYOUT.list(), Standing::unk368),
              f.field("team", U32, Standing::team),
              f.field("blockD", U32.times(8), Standing::blockD),
              f.field("titleType", U8, Standing::titleType),
              f.field("title", STR, Standing::title),
              f.field("blockE", U32.times(8), Standing::blockE));

  public record PvpRecord(String a, String b, List<Integer> values) {

    static final Layout<PvpRecord> LAYOUT =
        f ->
            new PvpRecord(
                f.field("a", STR, PvpRecord::a),
                f.field("b", STR, PvpRecord::b),
                f.field("values", U32.times(7), PvpRecord::values));
  }

  public record Triple(int a, int b, int c) {

    static final Layout<Triple> LAYOUT =
        f ->
            new Triple(
                f.field("a", U32, Triple::a),
                f.field("b", U32, Triple::b),
                f.field("c", U8, Triple::c));
  }
}
