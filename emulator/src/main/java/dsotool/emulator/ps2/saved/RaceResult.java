package dsotool.emulator.ps2.saved;

import java.util.Optional;
import java.util.stream.Stream;

/** What a console reported of a race between two players. */
public record RaceResult(boolean ranked, int track, Drive first, Drive second) {
  private static final int MAX_TRACK = 255;

  /** One player's race. Positions count the computer's cars, and are 0 if not reported. */
  public record Drive(
      String name,
      int start,
      int finish,
      int laps,
      int lapsLed,
      boolean disconnected,
      boolean disqualified) {
    private static final int FIELD_SIZE = 43;
    private static final int MAX_LAPS = 1000;

    boolean completed() {
      return !disconnected && !disqualified;
    }

    boolean beats(Drive other) {
      return completed() && (!other.completed() || finish < other.finish);
    }

    private boolean isPossible() {
      return within(start, FIELD_SIZE)
          && within(finish, FIELD_SIZE)
          && within(laps, MAX_LAPS)
          && within(lapsLed, laps);
    }
  }

  /** Whether a race could have gone this way. Nothing can tell whether it did. */
  public boolean isPossible() {
    boolean placed = first.finish > 0 && second.finish > 0 && first.finish != second.finish;
    return first.isPossible()
        && second.isPossible()
        && within(track, MAX_TRACK)
        && first.lapsLed + second.lapsLed <= Math.max(first.laps, second.laps)
        && (first.start == 0 || first.start != second.start)
        && (placed || !first.completed() || !second.completed());
  }

  Optional<Drive> driveOf(Persona persona) {
    return Stream.of(first, second)
        .filter(drive -> drive.name.equalsIgnoreCase(persona.name()))
        .findFirst();
  }

  private static boolean within(int value, int most) {
    return value >= 0 && value <= most;
  }
}
