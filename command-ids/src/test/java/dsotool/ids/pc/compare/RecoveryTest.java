package dsotool.ids.pc.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.ids.pc.testing.ClientOptions;
import dsotool.ids.pc.testing.ClientOptions.Known;
import dsotool.ids.pc.testing.DecoderClient;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.pc.layout.LayoutPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Layouts out of executables that clang has built, marked against what they were built from. */
class RecoveryTest {
  @Test
  void nearlyAllRegularCommandsAreExactAndNoneOfAnyKindIsWrong() {
    List<Score> scores = new ArrayList<>();
    // Six seeds in a row have each form of argument with each trailer slot.
    for (int seed = 1; seed <= 6; seed++) {
      DecoderClient client =
          DecoderClient.of(
              ClientOptions.of(seed, List.of("-O1", "-O2", "-Os").get((seed - 1) / 2))
                  .withRegular(25)
                  .withIrregular());
      scores.add(Score.of(client, Score.recover(client)));
    }
    List<String> unresolved =
        scores.stream().flatMap(score -> score.unresolvedRegular().stream()).toList();

    assertThat(scores).flatMap(Score::wrong).isEmpty();
    assertThat(100 * unresolved.size())
        .as(unresolved.toString())
        .isLessThanOrEqualTo(2 * scores.stream().mapToInt(Score::regular).sum());
    assertThat(scores)
        .allSatisfy(
            score -> {
              assertThat(score.found().trust().percent()).isEqualTo(100);
              assertThat(score.unresolvedIrregular())
                  .anyMatch(reason -> reason.contains("GLOBAL_SWITCH"))
                  .anyMatch(reason -> reason.contains("RUN_TIME_FACTORY"))
                  .noneMatch(reason -> reason.contains("RISING_KEYS"));
            });
  }

  @Test
  void changesAreNamedByTheirNeighboursAndKnownFieldsKeepTheirNames() {
    DecoderClient client =
        changed(
            Known.LOGIN_AND_ARRIVAL,
            "CharacterSelection",
            "andermant:u32",
            "andermant:u32 hidden:str",
            "NewMonster",
            "shield:u32",
            "hidden:u32 shield:u32",
            "Hit",
            " critical:bit",
            "",
            "Move",
            "duration:u16",
            "duration:u32",
            "ExitInfo",
            "guid:blob",
            "guid:blob hidden:bit more:list8<u16> if hidden",
            "StatusEffect",
            "stack:u32",
            "stack:u32 hidden:u8");
    ClientLayouts found = Score.recover(client);

    assertThat(Score.of(client, found).wrong()).isEmpty();
    assertThat(LayoutsReport.differences(found))
        .satisfiesExactlyInAnyOrder(
            line ->
                assertThat(line)
                    .isEqualTo(
                        "CharacterSelection: New: str between characters.andermant and"
                            + " characters.gold."),
            line ->
                assertThat(line)
                    .startsWith(
                        "NewMonster: New: u32 in one of 7 places between maxHealth and category."
                            + " The last was taken, after position.z"),
            line ->
                assertThat(line)
                    .isEqualTo(
                        "Hit: Gone: 1 of blocked, critical, rift, which look alike. The last was"
                            + " taken: rift."),
            line -> assertThat(line).isEqualTo("Move: duration has 32 bits, not 16."),
            line ->
                assertThat(line)
                    .isEqualTo(
                        "ExitInfo: New: bit, list8<u16> (conditional) between exits.guid and the"
                            + " end."),
            line ->
                assertThat(line)
                    .isEqualTo(
                        "StatusEffect: New: u8 between elements.stack and elements.duration."));
    assertThat(LayoutsReport.layoutsFile(found))
        .contains(
            "name:str @personal",
            "damage:i32",
            "andermant:u32 new1:str gold:u64",
            "# NewMonster: New: u32");
    assertThat(found.trust().different()).isEqualTo(6);
  }

  @ParameterizedTest
  @CsvSource({"rel261, true, false", "rel261-219, false, true"})
  void theBuildAndItsQuirksAreSettled(String name, boolean emblem, boolean marker) {
    ClientBuild build =
        ClientBuild.named(name).orElseThrow().with(Quirk.EMBLEM, emblem).with(Quirk.MARKER, marker);
    ClientLayouts found =
        Score.recover(
            DecoderClient.of(
                ClientOptions.of(7, "-O1").withBuild(build).withKnown(Known.LOGIN_AND_ARRIVAL)));

    assertThat(found.build()).isEqualTo(name);
    assertThat(found.quirks()).isEqualTo(Map.of(Quirk.EMBLEM, emblem, Quirk.MARKER, marker));
    assertThat(found.trust().percent()).isEqualTo(100);
    assertThat(LayoutsReport.differences(found)).isEmpty();
  }

  @Test
  void aQuirkThatNoCommandShowsIsLeftOpenAndAStrangeLayoutIsNotGivenKnownNames() {
    ClientLayouts found =
        Score.recover(
            changed(
                Known.DOZEN,
                "Move",
                "x:i16 y:i16 z:i16 speed:u8 heading:u8 facing:u8",
                "path:list<vec3> why:str"));

    assertThat(found.quirks()).containsOnlyKeys(Quirk.MARKER);
    assertThat(LayoutsReport.doubts(found)).first().asString().startsWith("Move cannot be matched");
    assertThat(found.toBuild().layouts().command("Move", Side.SERVER))
        .isEqualTo(ClientBuild.REL261.layouts().command("Move", Side.SERVER));
  }

  /** Takes a command, a piece of its layout, and what stands in its place; and so on. */
  private static DecoderClient changed(Known known, String... edits) {
    List<LayoutFile> files = new ArrayList<>();
    for (int i = 0; i < edits.length; i += 3) {
      Set<Side> senders =
          ClientBuild.REL261
              .layouts()
              .command(edits[i], Side.SERVER)
              .orElseThrow()
              .heading()
              .senders();
      String text = new LayoutPrinter(ClientBuild.REL261.layouts()).command(edits[i], senders);
      assertThat(text).contains(edits[i + 1]);
      files.add(LayoutFile.parse(edits[i], text.replace(edits[i + 1], edits[i + 2])));
    }
    return DecoderClient.of(
        ClientOptions.of(8, "-O2")
            .withBuild(ClientBuild.REL261.withLayouts(files))
            .withKnown(known));
  }
}
