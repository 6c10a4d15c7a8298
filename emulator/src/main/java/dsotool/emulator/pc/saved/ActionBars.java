package dsotool.emulator.pc.saved;

import dsotool.protocol.pc.command.player.QuickSlotsInfo;
import dsotool.protocol.pc.command.player.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A character's ten bars of seventeen slots, which only the client reads. */
public record ActionBars(List<List<Slot>> bars) {
  public static final ActionBars EMPTY =
      new ActionBars(
          Collections.nCopies(
              QuickSlotsInfo.BARS, Collections.nCopies(QuickSlotsInfo.SLOTS, Slot.EMPTY)));

  private static final int MAX_ID_LENGTH = 128;

  private static final int MOUNT_SLOT = 8;

  /** These bars with one replaced; empty if it is not a bar that the client could be sent back. */
  public Optional<ActionBars> withBar(int index, List<Slot> slots) {
    if (index < 0
        || index >= bars.size()
        || slots.size() != QuickSlotsInfo.SLOTS
        || slots.stream().anyMatch(slot -> slot.id().length() > MAX_ID_LENGTH)) {
      return Optional.empty();
    }
    return Optional.of(new ActionBars(replaced(bars, index, List.copyOf(slots))));
  }

  /**
   * The same for a client that may still be loading, and then sends stale bars with empty slots. A
   * bar that only empties slots is taken for one of those, and no bar empties the mount's.
   */
  public Optional<ActionBars> withBarWhileLoading(int index, List<Slot> slots) {
    return withBar(index, slots)
        .filter(
            unused ->
                IntStream.range(0, slots.size())
                    .anyMatch(
                        at ->
                            !slots.get(at).equals(Slot.EMPTY)
                                && !slots.get(at).equals(bars.get(index).get(at))))
        .map(
            changed ->
                slots.get(MOUNT_SLOT).equals(Slot.EMPTY)
                    ? changed.withSlot(index, MOUNT_SLOT, bars.get(index).get(MOUNT_SLOT))
                    : changed);
  }

  public ActionBars withSlot(int bar, int position, Slot slot) {
    return new ActionBars(replaced(bars, bar, replaced(bars.get(bar), position, slot)));
  }

  private static <T> List<T> replaced(List<T> list, int index, T value) {
    List<T> copy = new ArrayList<>(list);
    copy.set(index, value);
    return List.copyOf(copy);
  }
}
