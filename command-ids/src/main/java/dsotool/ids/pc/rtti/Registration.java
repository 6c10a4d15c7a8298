package dsotool.ids.pc.rtti;

/**
 * What one class passes to the constructor of its {@code Core::Rtti}. A null pointer, and a number
 * that is absent or unreadable, is 0.
 *
 * @param rtti address of the Rtti object, which identifies the class
 * @param parent address of the base class's Rtti object
 * @param size bytes in an instance
 */
public record Registration(
    long rtti, String name, int fourcc, long creator, long parent, long size) {

  public boolean hasCreator() {
    return creator != 0;
  }
}
