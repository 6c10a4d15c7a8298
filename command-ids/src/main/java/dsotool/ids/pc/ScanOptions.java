package dsotool.ids.pc;

import dsotool.ids.IdsException;
import org.jspecify.annotations.Nullable;

/**
 * What may differ between builds of the client.
 *
 * @param idSlot the vtable slot of the id getter
 * @param actorSlot the first of the two slots that write and read the trailing actor id
 * @param root the registered name of the base class of all commands; null to work it out
 */
public record ScanOptions(int idSlot, int actorSlot, @Nullable String root) {
  public static final int USUAL_ID_SLOT = 3;
  public static final int USUAL_ACTOR_SLOT = 13;
  public static final ScanOptions USUAL = new ScanOptions(USUAL_ID_SLOT, USUAL_ACTOR_SLOT, null);

  private static final int MAX_SLOT = 255;

  public ScanOptions {
    for (int slot : new int[] {idSlot, actorSlot}) {
      if (slot < 1 || slot > MAX_SLOT) {
        throw new IdsException(
            "vtable slot " + slot + " is out of range. Give one from 1 to " + MAX_SLOT + ".");
      }
    }
  }
}
