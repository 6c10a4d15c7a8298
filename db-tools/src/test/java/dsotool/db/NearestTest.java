package dsotool.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearestTest {
  private static final List<String> NAMES =
      List.of("mighty360", "mightyswing", "bind", "pace", "map-port");

  @ParameterizedTest
  @CsvSource({
    "mihgtyswing,mightyswing",
    "MIGHTY36,mighty360",
    "bnid,bind",
    "map_port,map-port",
    "swing,mightyswing"
  })
  void theLikeliestNameComesFirst(String typed, String meant) {
    assertThat(Nearest.to(typed, NAMES)).first().isEqualTo(meant);
  }

  @Test
  void nothingIsSuggestedForAStranger() {
    assertThat(Nearest.suggest("zzzz", NAMES, "See the list.")).isEqualTo("See the list.");
    assertThat(Nearest.to("", NAMES)).isEmpty();
  }

  @Property(seed = "1", tries = 200)
  void oneLostLetterIsAlwaysForgiven(
      @ForAll @StringLength(min = 2, max = 40) @Chars({'a', 'b', 'c', '_'}) String name,
      @ForAll @IntRange(max = 39) int place) {
    String typed = new StringBuilder(name).deleteCharAt(place % name.length()).toString();
    assertThat(Nearest.to(typed, List.of(name))).containsExactly(name);
  }
}
