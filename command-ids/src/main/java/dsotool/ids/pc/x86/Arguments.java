package dsotool.ids.pc.x86;

import java.util.OptionalLong;

/** The constants passed in one call to a member function. Index 0 is the one after {@code this}. */
public final class Arguments {
  private final Machine machine;

  Arguments(Machine machine) {
    this.machine = machine;
  }

  public OptionalLong receiver() {
    return machine.receiver().constant();
  }

  public OptionalLong pointer(int index) {
    return machine.argument(index, machine.pointerSize()).constant();
  }

  public OptionalLong int32(int index) {
    return machine.argument(index, Integer.BYTES).constant();
  }

  /** A class of four bytes. On x64 it goes by address if it has a copy constructor. */
  public OptionalLong smallObject(int index) {
    OptionalLong byValue = int32(index);
    return byValue.isPresent()
        ? byValue
        : machine.load(machine.argument(index, machine.pointerSize()), Integer.BYTES).constant();
  }
}
