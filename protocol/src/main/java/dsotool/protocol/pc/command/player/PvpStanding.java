package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.value.Blanks;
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
  public static PvpStanding of(int team, int titleType, String title) {
    return new PvpStanding(
        Blanks.zeros(2),
        Blanks.zeros(8),
        0,
        "",
        Blanks.zeros(2),
        Blanks.zeros(22),
        List.of(),
        Blanks.zeros(4),
        Blanks.zeros(14),
        List.of(),
        team,
        Blanks.zeros(8),
        titleType,
        title,
        Blanks.zeros(8));
  }

  public record PvpRecord(String a, String b, List<Integer> values) {}

  public record Triple(int a, int b, int c) {}
}
