package dsotool.ids.pc.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeded choices, dealt like cards so that even a small client has every one of them. */
final class Dealer {
  final Random random;
  private final Map<List<String>, List<String>> decks = new HashMap<>();

  Dealer(int seed) {
    // Neighbouring seeds would otherwise begin alike.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  String deal(String... cards) {
    List<String> left = decks.computeIfAbsent(List.of(cards), all -> new ArrayList<>());
    if (left.isEmpty()) {
      left.addAll(List.of(cards));
      Collections.shuffle(left, random);
    }
    return left.remove(left.size() - 1);
  }

  boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }
}
