package dsotool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.testing.Judges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher does without an archive if the rehearsal fails, so nobody else would notice. */
class RehearsalTest {
  @Test
  void itEndsWellAndListsWhatDecodeAndServeLoad(@TempDir Path folder) throws IOException {
    Path list = folder.resolve("classes");
    Judges.run(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:DumpLoadedClassList=" + list,
        "-cp",
        System.getProperty("java.class.path"),
        Rehearsal.class.getName());

    assertThat(Files.readString(list))
        .contains("dsotool/captures/input/Packets", "dsotool/captures/view/Captions", "org/sqlite/")
        .contains("@lambda-proxy dsotool/protocol/raknet/packet/Offline$OpenReply2 apply")
        // Only an inventory with an item in it gets this far.
        .contains("@lambda-proxy dsotool/protocol/pc/command/item/ItemRecord apply");
  }
}
