package dsotool.cli.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.Received;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultsTest extends OnTheSpeedway {
  @Test
  void aResultIsCountedOnceEvenAcrossARestart() {
    Received race = track.startRace(track.playerInEast("ann"), track.playerInEast("bob"));
    restart();
    Probe ann = track.playerInEast("ann");
    Probe bob = track.playerInEast("bob");
    ann.take("+usr");
    report(ann, race);
    report(bob, race, "FINISPOS0", 9);

    assertThat(ann.take("+usr", "N", "R", "S")).containsExactly("bob 2 ,0,1,,0,,,,,");
    restart();
    assertThat(leaders(track.player("cyd"), 0))
        .containsExactly(
            "1 ann 10 0,0,a,0,1,1,1,1,14,12,1,64,64,0,1,0,1,0,0,0,1,0,0,0",
            "2 bob 0 0,0,0,0,0,0,1,0,13,0,1,c8,2bc,0,0,1,-1,0,0,0,7,0,0,0");
  }

  @Test
  void onlyAPossibleRankedReportByOneOfTheTwoCounts() {
    Probe ann = track.playerInEast("ann");
    Probe bob = track.playerInEast("bob");
    Received race = track.startRace(ann, bob);
    report(track.player("cyd"), race);
    report(ann, race, "WHEN", race.epoch("WHEN") + 5);
    report(ann, race, "NAME1", "cyd");
    report(ann, race, "FINISPOS1", 1);
    report(ann, race, "LAPSLED0", 2_000_000_000);
    assertThat(leaders(ann, 0)).isEmpty();

    report(ann, race, "SET_RANKED", 0);
    report(ann, race);
    assertThat(leaders(ann, 0)).isEmpty();
  }

  @Test
  void whoeverDropsOutLosesAndEachBoardHasItsOwnOrder() {
    Probe ann = track.playerInEast("ann");
    Probe bob = track.playerInEast("bob");
    report(bob, track.startRace(ann, bob), "DISCTIME0", 75, "FINISPOS0", 0, "FINISPOS1", 0);

    assertThat(leaders(ann, 1).get(0)).startsWith("1 bob 10");
    assertThat(leaders(ann, 8 + 16).get(0)).startsWith("1 ann 0");
    assertThat(leaders(ann, 33)).containsExactly("1 3 0 1");
    assertThat(bob.ok("onln", "PERS", "ann").text("S", 127)).isEqualTo(",0,1,,64,,,,,");

    ann.ok("snap", "INDEX", 0, "CHAN", 5, "START", 1, "RANGE", 9);
    ann.ok("snap", "INDEX", 0, "CHAN", 4, "RANGE", 1);
    ann.ok("snap", "INDEX", 0, "CHAN", 6, "FIND", "BOB", "RANGE", 1);
    assertThat(ann.ok("snap", "INDEX", 0, "CHAN", 7, "FIND", "nobody").number("RANGE")).isZero();
    assertThat(ann.take("+snp", "R", "N")).containsExactly("2 ann", "2 ann", "1 bob");
    assertThat(ann.codeOf("user", "PERS", "nobody")).isEqualTo("uusr");
  }

  private static List<String> leaders(Probe reader, int index) {
    int announced =
        reader.ok("snap", "INDEX", index, "CHAN", 5, "START", 0, "RANGE", 100).number("RANGE");
    List<String> rows = reader.take("+snp", "R", "N", "P", "S");
    assertThat(rows).hasSize(announced);
    return rows;
  }
}
