package dsotool.captures.diff;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Leaves;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds each connection's partner in the other capture. */
final class Pairing {
  /** A console names its account in its third request. */
  private static final int OPENING_MESSAGES = 4;

  private static final int MAX_NAME_CHARS = 64;

  private record Player(String tier, String name) {}

  private final Map<Conversation, Conversation> partners = new HashMap<>();
  private final List<Conversation> inA;
  private final List<Conversation> inB;

  private Pairing(Spool a, Spool b) {
    inA = a.conversations();
    inB = b.conversations();
  }

  /**
   * From A's connections to B's. Those of one tier and player pair in order, and then so does the
   * rest of each tier.
   */
  static Map<Conversation, Conversation> between(Spool a, Spool b) {
    Pairing pairing = new Pairing(a, b);
    pairing.pairInOrder(playersOf(a)::get, playersOf(b)::get);
    pairing.pairInOrder(Conversation::tier, Conversation::tier);
    return pairing.partners;
  }

  /** Pairs those that are still alone and have the same key. A null key pairs with none. */
  private void pairInOrder(
      Function<Conversation, @Nullable Object> keyInA,
      Function<Conversation, @Nullable Object> keyInB) {
    Set<Conversation> taken = new HashSet<>(partners.values());
    Map<Object, Deque<Conversation>> waiting = new HashMap<>();
    for (Conversation right : inB) {
      Object key = keyInB.apply(right);
      if (key != null && !taken.contains(right)) {
        waiting.computeIfAbsent(key, unused -> new ArrayDeque<>()).add(right);
      }
    }
    for (Conversation left : inA) {
      Deque<Conversation> alike = waiting.get(keyInA.apply(left));
      if (alike != null && !alike.isEmpty() && !partners.containsKey(left)) {
        partners.put(left, alike.remove());
      }
    }
  }

  private static Map<Conversation, Player> playersOf(Spool capture) {
    Map<Conversation, Player> players = new HashMap<>();
    Map<String, String> owners = new HashMap<>();
    for (Conversation each : capture.conversations()) {
      Map<Meaning, String> said = introduction(capture.messages(each, Side.CLIENT));
      String account = said.getOrDefault(Meaning.ACCOUNT, said.get(Meaning.PLAIN));
      String character = said.get(Meaning.CHARACTER);
      if (character != null && said.containsKey(Meaning.ACCOUNT)) {
        owners.put(character, said.get(Meaning.ACCOUNT));
      } else if (character != null) {
        // The chat's hello names only a character, whose id depends on who was created first.
        account = owners.get(character);
      }
      if (account != null) {
        players.put(each, new Player(each.tier(), account));
      }
    }
    return players;
  }

  /** The first personal value of each meaning in a client's opening. A plain one is a name. */
  private static Map<Meaning, String> introduction(Iterator<Captured> messages) {
    Map<Meaning, String> said = new EnumMap<>(Meaning.class);
    for (int read = 0; read < OPENING_MESSAGES && messages.hasNext(); read++) {
      Leaves.each(
          messages.next().read().root(),
          field -> {
            if (field.privacy() == Privacy.PERSONAL) {
              said.putIfAbsent(field.meaning(), textOf(field));
            }
          });
    }
    return said;
  }

  /** The lobby ignores case. */
  private static String textOf(Field field) {
    String text = String.valueOf(field.value());
    return text.substring(0, Math.min(text.length(), MAX_NAME_CHARS)).toLowerCase(Locale.ROOT);
  }
}
