package dsotool.emulator.pc.world.key;

/**
 * Names one value that a feature keeps with a character, a player or a map. Compared by identity.
 */
@SuppressWarnings("UnusedTypeParameter") // It is the type of the value.
public final class Key<T> {
  private final String name;

  public Key(String name) {
    this.name = name;
  }

  @Override
  public String toString() {
    return name;
  }
}
