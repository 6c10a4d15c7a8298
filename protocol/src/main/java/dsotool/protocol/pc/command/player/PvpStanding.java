package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** The tail of {@link NewPlayer}: PvP statistics, team, title, and much that is unknown. */
public record PvpStanding(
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
  public static final PvpStanding NONE =
      new PvpStanding(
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

  public static final Layout<PvpStanding> LAYOUT =
      f ->
          new PvpStanding(
              f.field("unk1d0", U32.times(2), PvpStanding::unk1d0),
              f.field("blockC", U32.times(8), PvpStanding::blockC),
              f.field("unk1f8", U32, PvpStanding::unk1f8),
              f.field("unk200", STR, PvpStanding::unk200),
              f.field("unk208", U32.times(2), PvpStanding::unk208),
              f.field("pvp", U32.times(22), PvpStanding::pvp),
              f.field("pvpRecords", PvpRecord.LAYOUT.list(), PvpStanding::pvpRecords),
              f.field("matches", U32.times(4), PvpStanding::matches),
              f.field("pvpTables", U32.times(14), PvpStanding::pvpTables),
              f.field("unk368", Triple.LAYOUT.list(), PvpStanding::unk368),
              f.field("team", U32, PvpStanding::team),
              f.field("blockD", U32.times(8), PvpStanding::blockD),
              f.field("titleType", U8, PvpStanding::titleType),
              f.field("title", STR, PvpStanding::title),
              f.field("blockE", U32.times(8), PvpStanding::blockE));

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
