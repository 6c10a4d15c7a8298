package dsotool.bot.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.replay.role.Role;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoutesTest {
  private final Set<String> notes = new HashSet<>();
  private final TierAddresses routes = new TierAddresses(Map.of(), notes);

  @Test
  void aHandoffOffLoopbackIsNotFollowed() {
    routes.add(new Role.Handoff("map", "192.0.2.1:30201"));
    routes.add(new Role.Handoff("map", "map.invalid:30201"));

    assertThat(routes.take("map")).isEmpty();
    assertThat(notes).singleElement().asString().contains("not to loopback");
  }

  @Test
  void handoffsAreFollowedInTheirOrder() {
    routes.add(new Role.Handoff("map", "127.0.0.1:1"));
    routes.add(new Role.Handoff("map", "localhost:2"));

    assertThat(Stream.generate(() -> routes.take("map").orElseThrow().port()).limit(3))
        .containsExactly(1, 2, 2);
  }
}
