package dsotool.ids;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.management.ThreadMXBean;
import dsotool.ids.pc.ClientScanner;
import dsotool.ids.pc.IdTables;
import dsotool.ids.pc.ScanOptions;
import dsotool.ids.pc.ShapesClient;
import dsotool.ids.ps2.Ps2Scanner;
import dsotool.testing.Project;
import dsotool.testing.clients.Ps2Client;
import dsotool.testing.clients.Sources;
import dsotool.testing.clients.WindowsBuild;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.BeforeContainer;

class DamagedFilesTest {
  /** Every step of a scan allocates, so this bounds its work as well as its memory. */
  private static final long MAX_ALLOCATION = 100 << 20;

  private static final String TABLE =
      "{\"commands\":[{\"name\":\"A\",\"qualified\":\"B::A\",\"id\":\"0x5F\",\"actorScoped\":true}]}";

  private static List<Sample> samples;

  private record Sample(InputFile file, Consumer<InputFile> reader) {
    void read(byte[] bytes) {
      reader.accept(new InputFile("damaged", bytes));
    }
  }

  @BeforeContainer
  static void build() throws IOException {
    Path folder = Files.createDirectories(Project.root().resolve("command-ids/target/damaged"));
    Consumer<InputFile> scanPc = file -> ClientScanner.scan(file, ScanOptions.USUAL).warnings();
    String forms = Sources.beside(Ps2Scanner.class, "forms.s").get("forms.s");
    samples =
        List.of(
            new Sample(InputFile.read(ShapesClient.link(WindowsBuild.RELEASE_64, folder)), scanPc),
            new Sample(InputFile.read(ShapesClient.link(WindowsBuild.RELEASE_32, folder)), scanPc),
            new Sample(InputFile.read(Ps2Client.assemble(folder, forms)), Ps2Scanner::scan),
            new Sample(new InputFile("table", TABLE.getBytes(UTF_8)), IdTables::read));
  }

  @Property(seed = "1", tries = 1000)
  void aMutatedFileIsReadOrRefused(
      @ForAll @IntRange(max = 3) int which,
      @ForAll @IntRange(min = 1, max = 200) int mutations,
      @ForAll long seed) {
    Sample sample = samples.get(which);
    byte[] bytes = sample.file.bytes().clone();
    Random random = new Random(seed);
    // Either a few bytes of the headers, or many at the end, where code and data lie.
    boolean headers = random.nextBoolean();
    int from = headers ? 0 : Math.max(bytes.length / 16, bytes.length - 12_000);
    int to = headers ? Math.min(bytes.length, which == 2 ? 100 : 700) : bytes.length;
    for (int i = 0; i < (headers ? 1 + mutations % 4 : mutations); i++) {
      bytes[random.nextInt(from, to)] = (byte) (random.nextBoolean() ? 0xFF : random.nextInt());
    }

    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = thread.getCurrentThreadAllocatedBytes();
    Throwable thrown = catchThrowable(() -> sample.read(bytes));

    assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(MAX_ALLOCATION);
    if (thrown != null) {
      assertThat(thrown).isInstanceOf(IdsException.class).hasMessageStartingWith("damaged ");
    }
  }

  @Property(seed = "2", tries = 400)
  void aTruncatedFileIsRefused(
      @ForAll @IntRange(max = 3) int which, @ForAll @IntRange(min = 1, max = 70_000) int missing) {
    Sample sample = samples.get(which);
    byte[] whole = sample.file.bytes();
    byte[] cut = Arrays.copyOf(whole, whole.length - 1 - missing % whole.length);

    assertThatThrownBy(() -> sample.read(cut)).isInstanceOf(IdsException.class);
  }
}
