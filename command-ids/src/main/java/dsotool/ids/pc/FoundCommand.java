package dsotool.ids.pc;

import org.jspecify.annotations.Nullable;

/**
 * A command class and the id that its getter returns.
 *
 * @param qualified the name as registered, which may or may not have a namespace
 * @param fourcc null if the class has none
 * @param creator address of the factory function; 0 if there is none
 * @param hasActor null if there is no root vtable to compare with
 */
public record FoundCommand(
    String qualified,
    int id,
    @Nullable String fourcc,
    String parent,
    long vtable,
    long creator,
    Route via,
    @Nullable Boolean hasActor) {

  /** What led to the vtable. */
  public enum Route {
    /** Its first slot returns the class's Rtti object. */
    RTTI,
    /** The class's creator stores it. */
    CREATOR,
    BOTH
  }

  public String name() {
    return ClassNames.bare(qualified);
  }

  public String namespace() {
    return ClassNames.namespace(qualified);
  }
}
