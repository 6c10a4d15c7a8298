package dsotool.instrument.pine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.instrument.InstrumentException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the lobby object on the heap of NASCAR Thunder 2004. */
record LobbyFinder(Pine pine) {
  /** A function of two instructions that returns the object. */
  private static final int GETTER = 0x0032_3758;

  private static final int LOAD_V0_FROM_GP = 0x8F82;
  private static final int GLOBAL_POINTER = 0x003E_A770;
  private static final int LOGIN_FORM_POINTER = 0x003E_3230;
  private static final int FORM_PASSWORDS_START = 0x11;
  private static final int FORM_PASSWORDS_END = 0x33;

  private static final int[] STATES =
      Stream.of("offl", "rdir", "conn", "skey", "idle", "auth", "acct", "time", "term")
          .mapToInt(state -> ByteBuffer.wrap(state.getBytes(ISO_8859_1)).getInt())
          .sorted()
          .toArray();

  /** What the game's own pointer holds, if the getter is as expected. Null means offline. */
  OptionalInt pointer() {
    return IntStream.of(pine.word(GETTER), pine.word(GETTER + 4))
        .filter(instruction -> instruction >>> 16 == LOAD_V0_FROM_GP && instruction % 4 == 0)
        .map(instruction -> pine.word(GLOBAL_POINTER + (short) instruction))
        .findFirst();
  }

  boolean isLobby(int address) {
    if (address % Integer.BYTES != 0 || !Pine.isRam(address, LobbyField.OBJECT_BYTES)) {
      return false;
    }
    ByteBuffer words =
        pine.words(
            address + LobbyField.CONNECTION,
            address + LobbyField.STATE,
            address + LobbyField.LOBBY_PORT);
    return Pine.isRam(words.getInt(), 1) && isState(words.getInt()) && words.getInt() >>> 16 == 0;
  }

  /** Starts above the program's own data and steps round the login form: both hold passwords. */
  OptionalInt scan() {
    int form = pine.word(LOGIN_FORM_POINTER);
    int[] addresses =
        IntStream.iterate(GLOBAL_POINTER, at -> at < Pine.RAM_END, at -> at + Long.BYTES)
            .filter(
                at ->
                    at + Long.BYTES <= form + FORM_PASSWORDS_START
                        || at >= form + FORM_PASSWORDS_END)
            .toArray();
    ByteBuffer heap = pine.doubleWords(addresses);
    List<Integer> found =
        IntStream.range(0, 2 * addresses.length)
            .filter(word -> isState(heap.getInt(word * Integer.BYTES)))
            .map(word -> addresses[word / 2] + word % 2 * Integer.BYTES - LobbyField.STATE)
            .filter(this::isLobby)
            .boxed()
            .toList();
    if (found.size() > 1) {
      throw new InstrumentException(
          "several places look like the lobby object. Choose one with --address: "
              + String.join(", ", found.stream().limit(8).map("0x%08X"::formatted).toList()));
    }
    return found.stream().mapToInt(Integer::intValue).findFirst();
  }

  private static boolean isState(int word) {
    return Arrays.binarySearch(STATES, word) >= 0;
  }
}
