package dsotool.db.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DsfmtTest {
  @Test
  void theCheckValuesOfTheClientHold() {
    assertThat(rolls(new Dsfmt(0), 3))
        .containsExactly(new double[] {0.969419, 0.786860, 0.700997}, within(5e-7));
    assertThat(rolls(Dsfmt.forItem(6753), 3))
        .containsExactly(new double[] {0.710551, 0.113911, 0.837205}, within(5e-7));
  }

  /** The values are those of the reference library, as Debian's libdsfmt-dev builds it. */
  @ParameterizedTest
  @CsvSource({"2, 0.139487540649953", "8643, 0.619160545641012", "4294967295, 0.205177566865778"})
  void theThousandthRollIsThatOfTheReferenceLibrary(long itemSeed, double roll) {
    assertThat(rolls(Dsfmt.forItem((int) itemSeed), 1000)[999]).isCloseTo(roll, within(1e-14));
  }

  private static double[] rolls(Dsfmt generator, int count) {
    return DoubleStream.generate(generator::nextRoll).limit(count).toArray();
  }
}
