package dsotool.instrument.pine;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dsotool.instrument.InstrumentException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes snapshots of the lobby object while the game runs on. */
public final class LobbyReader {
  private static final String SERIAL = "SLUS-20824";
  private static final int CHALLENGE_STATE = 0x0038_B83C;
  private static final int MAX_READINGS = 8;
  private static final Duration BETWEEN_SCANS = Duration.ofSeconds(5);
  private static final Map<Integer, String> CHALLENGES =
      Map.of(
          0,
          "none",
          1,
          "offered",
          2,
          "declined",
          3,
          "blocked",
          4,
          "accepted",
          6,
          "starting",
          7,
          "starting",
          9,
          "called-off");

  /** What a look at the game found. */
  public sealed interface Snapshot {}

  /**
   * The lobby object.
   *
   * @param steady whether two readings in a row agreed
   */
  public record Online(int address, boolean paused, boolean steady, Map<String, Object> fields)
      implements Snapshot {}

  /** There is no object to read just now. {@code reason} ends with the next step. */
  public record Offline(String reason) implements Snapshot {}

  private final Pine pine;
  private final LobbyFinder finder;
  private final @Nullable Integer givenAddress;
  private int scanned;
  private long nextScan = System.nanoTime();

  /** With an address given, any game is read: its siblings share the layout. */
  public LobbyReader(Pine pine, @Nullable Integer givenAddress) {
    this.pine = pine;
    this.finder = new LobbyFinder(pine);
    this.givenAddress = givenAddress;
  }

  /** Reads an address as people write it: hex, with or without 0x. */
  public static int parseAddress(String text) {
    String digits = text.strip().replaceFirst("^0[xX]", "");
    int address = digits.matches("\\p{XDigit}{1,8}") ? Integer.parseUnsignedInt(digits, 16) : 0;
    if (address % Integer.BYTES != 0 || !Pine.isRam(address, LobbyField.OBJECT_BYTES)) {
      throw new InstrumentException(
          "--address %s is not in the console's RAM. Give a multiple of 4, in hex, from 0x%08X to 0x%08X."
              .formatted(text, Pine.RAM_START, Pine.RAM_END - LobbyField.OBJECT_BYTES));
    }
    return address;
  }

  public Snapshot read() {
    try {
      Pine.Status status = pine.status();
      if (status != Pine.Status.SHUT_DOWN) {
        return readGame(status == Pine.Status.PAUSED);
      }
    } catch (Pine.NoGame stopped) {
      // It was shut down between two requests.
    }
    return new Offline("PCSX2 is running no game. Start NASCAR Thunder 2004.");
  }

  private Snapshot readGame(boolean paused) {
    String serial = pine.serial();
    boolean isNascar = serial.equals(SERIAL);
    if (givenAddress != null) {
      return finder.isLobby(givenAddress)
          ? readObject(givenAddress, paused, isNascar)
          : new Offline(
              "no lobby object is at 0x%08X. Leave out --address to search for it."
                  .formatted(givenAddress));
    }
    if (!isNascar) {
      return new Offline(
          "PCSX2 is running '%s', not NASCAR Thunder 2004 (%s). For another game, give --address."
              .formatted(serial, SERIAL));
    }
    OptionalInt address = locate();
    return address.isPresent()
        ? readObject(address.getAsInt(), paused, true)
        : new Offline("the game is not online. Enter its online menu, or give --address.");
  }

  private OptionalInt locate() {
    OptionalInt pointer = finder.pointer();
    if (pointer.isPresent() && pointer.getAsInt() == 0) {
      return OptionalInt.empty();
    }
    OptionalInt known =
        IntStream.of(pointer.orElse(0), scanned).filter(finder::isLobby).findFirst();
    if (known.isPresent() || System.nanoTime() - nextScan < 0) {
      return known;
    }
    OptionalInt found = finder.scan();
    scanned = found.orElse(0);
    nextScan = System.nanoTime() + BETWEEN_SCANS.toNanos();
    return found;
  }

  private Online readObject(int address, boolean paused, boolean withChallenge) {
    int[] words =
        LobbyField.ALL.stream().flatMapToInt(field -> field.wordAddresses(address)).toArray();
    ByteBuffer bytes = pine.words(words);
    boolean steady = false;
    for (int readings = 1; readings < MAX_READINGS && !steady; readings++) {
      ByteBuffer again = pine.words(words);
      steady = again.equals(bytes);
      bytes = again;
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    int at = 0;
    for (LobbyField field : LobbyField.ALL) {
      fields.put(
          field.name(), field.reading().apply(bytes.slice(at, field.size()).order(LITTLE_ENDIAN)));
      at += field.size();
    }
    if (withChallenge) {
      int challenge = pine.word(CHALLENGE_STATE);
      fields.put("challenge", CHALLENGES.getOrDefault(challenge, String.valueOf(challenge)));
    }
    return new Online(address, paused, steady, fields);
  }
}
