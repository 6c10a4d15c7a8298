package dsotool.cli.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
  @TempDir Path folder;

  @Test
  void aDifferenceIsToldInWordsAndInJsonAndIsStatusOne() throws IOException {
    Path other =
        TestCaptures.plant(
            Recordings.pc(),
            folder,
            Side.SERVER,
            TestCaptures.eachCommand(
                command ->
                    command instanceof QuickbarInfo bar
                        ? new QuickbarInfo(bar.bars(), 7)
                        : command));
    Run run = Run.of("diff", Recordings.pc(), other, "--json");
    JsonNode first = Recordings.lines(run).get(0).at("/differences/0");

    assertThat(run.status()).isOne();
    assertThat(
            Stream.of("/name", "/kind", "/fields/0/name", "/fields/0/b")
                .map(path -> first.at(path).asText()))
        .containsExactly("QuickbarInfo", "fields", "locked", "7");
    assertThat(Run.of("diff", Recordings.pc(), other).out())
        .containsSubsequence("First difference", "map S>C QuickbarInfo", "locked", "0 -> 7");
    assertThat(Run.of("diff", Recordings.pc(), other, "--ignore", "locked").out())
        .startsWith("No differences");
  }
}
