package dsotool.emulator.pc.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActorIdsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 3000})
  void twoHundredThousandRespawnsNeverShareASlotOrMakeAnInvalidId(int living) {
    ActorIds ids = new ActorIds();
    Random random = new Random(1);
    List<Integer> alive = new ArrayList<>(Stream.generate(ids::take).limit(living).toList());
    Set<Integer> slots =
        alive.stream().map(id -> id & 0xFFFF).collect(Collectors.toCollection(HashSet::new));
    for (int respawn = 0; respawn < 200_000; respawn++) {
      int index = random.nextInt(living);
      int dead = alive.get(index);
      ids.release(dead);
      slots.remove(dead & 0xFFFF);
      int born = ids.take();
      alive.set(index, born);
      if (born == dead || born == -1 || born >>> 16 == 0 || !slots.add(born & 0xFFFF)) {
        throw new AssertionError(String.format("0x%X followed 0x%X", born, dead));
      }
    }
    assertThat(slots).hasSize(living);
  }
}
