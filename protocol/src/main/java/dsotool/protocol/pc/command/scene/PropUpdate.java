package dsotool.protocol.pc.command.scene;

import dsotool.protocol.pc.command.Command;

/** A prop has been clicked. */
public record PropUpdate(
    int prop,
    int variant,
    int user,
    int state,
    int tick,
    boolean stateChanged,
    String operation,
    String quest,
    int task,
    int indication,
    int unkA,
    float unkB,
    boolean operationChanged,
    int unkC,
    int unkD,
    boolean keepLook)
    implements Command {
  public static final int INACTIVE = 0;
  public static final int ACTIVE = 1;
  public static final int USED = 3;

  /** With the other fields as the live service has them. */
  public static PropUpdate of(int prop, int user, int state, int tick) {
    return new PropUpdate(
        prop, -1, user, state, tick, false, "", "", 0, -1, 0, 0, false, 0, 0, false);
  }
}
