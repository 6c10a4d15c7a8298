package dsotool.emulator.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.emulator.testing.ps2.LobbyScenario;
import dsotool.emulator.testing.ps2.RawConsole;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultsTest extends LobbyScenario {
  @Test
  void aResultIsCountedOnceEvenAcrossARestart() {
    ReceivedFrame race = ps2.startRace(ps2.playerInEast("anna"), ps2.playerInEast("bert"));
    restart();
    RawConsole anna = ps2.playerInEast("anna");
    RawConsole bert = ps2.playerInEast("bert");
    anna.take("+usr");
    report(anna, race);
    report(bert, race, "FINISPOS0", 9);

    assertThat(anna.take("+usr", "N", "R", "S")).containsExactly("bert 2 ,0,1,,0,,,,,");
    restart();
    assertThat(leaders(ps2.player("cleo"), 0))
        .containsExactly(
            "1 anna 10 0,0,a,0,1,1,1,1,14,12,1,64,64,0,1,0,1,0,0,0,1,0,0,0",
            "2 bert 0 0,0,0,0,0,0,1,0,13,0,1,c8,2bc,0,0,1,-1,0,0,0,7,0,0,0");
  }

  @Test
  void onlyAPossibleRankedReportByOneOfTheTwoCounts() {
    RawConsole anna = ps2.playerInEast("anna");
    RawConsole bert = ps2.playerInEast("bert");
    ReceivedFrame race = ps2.startRace(anna, bert);
    report(ps2.player("cleo"), race);
    report(anna, race, "WHEN", race.epoch("WHEN") + 5);
    report(anna, race, "NAME1", "cleo");
    report(anna, race, "FINISPOS1", 1);
    report(anna, race, "LAPSLED0", 2_000_000_000);
    report(anna, race, "LAPSCOMP0", 5, "LAPSCOMP1", 5, "LAPSLED0", 1000);
    assertThat(leaders(anna, 0)).isEmpty();
    report(anna, race, "SET_RANKED", 0);
    report(anna, race);
    assertThat(leaders(anna, 0)).isEmpty();
  }

  @Test
  void whoeverDropsOutLosesAndEachBoardHasItsOwnOrder() {
    RawConsole anna = ps2.playerInEast("anna");
    RawConsole bert = ps2.playerInEast("bert");
    report(bert, ps2.startRace(anna, bert), "DISCTIME0", 75, "FINISPOS0", 0, "FINISPOS1", 0);

    assertThat(leaders(anna, 1).get(0)).startsWith("1 bert 10");
    assertThat(leaders(anna, 8 + 16).get(0)).startsWith("1 anna 0");
    assertThat(leaders(anna, 33)).containsExactly("1 3 0 1");
    assertThat(bert.ok("onln", "PERS", "anna").text("S", 127)).isEqualTo(",0,1,,64,,,,,");

    anna.ok("snap", "INDEX", 0, "CHAN", 5, "START", 1, "RANGE", 9);
    anna.ok("snap", "INDEX", 0, "CHAN", 4, "RANGE", 1);
    anna.ok("snap", "INDEX", 0, "CHAN", 6, "FIND", "BERT", "RANGE", 1);
    assertThat(anna.ok("snap", "INDEX", 0, "CHAN", 7, "FIND", "nobody").number("RANGE")).isZero();
    assertThat(anna.take("+snp", "R", "N")).containsExactly("2 anna", "2 anna", "1 bert");
    assertThat(anna.ok("user", "PERS", "nobody").text("STAT", 127)).matches("[0,]+");
  }

  private static List<String> leaders(RawConsole reader, int index) {
    int announced =
        reader.ok("snap", "INDEX", index, "CHAN", 5, "START", 0, "RANGE", 100).number("RANGE");
    List<String> rows = reader.take("+snp", "R", "N", "P", "S");
    assertThat(rows).hasSize(announced);
    return rows;
  }
}
