package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.layout.Inline;
import dsotool.protocol.pc.value.Blanks;
import dsotool.protocol.pc.value.Capacity;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Money;
import dsotool.protocol.pc.value.NamedBalance;
import dsotool.protocol.pc.value.Vec3;
import java.util.Collections;
import java.util.List;

/**
 * Opens an arrival: the player's own actor.
 *
 * @param templateRow the position of the class's row in {@code _Template_Player}
 * @param town the last town, or the tutorial for a new character
 * @param health its name, like the resources', is a guess; the inventory sets the real values
 * @param travelBits unlocked travel targets, a bit each
 */
public record NewPlayer(
    @Inline Prelude prelude,
    Vec3 position,
    float heading,
    String name,
    Look look,
    int templateRow,
    String town,
    long health,
    int resource,
    int resource3,
    int armament,
    Faction faction,
    Experience progress,
    List<Integer> travelBits,
    List<String> exits,
    Capacity capacity,
    @Inline Money money,
    List<NamedBalance> wallet,
    @Inline PvpStanding standing)
    implements Command {

  /** Rights and unknowns. Flag 1 gives admin rights, flag 2 an admin's name colour. */
  public record Prelude(
      List<Boolean> flags,
      int mode,
      List<Integer> blockA,
      List<Integer> blockB,
      boolean unk6c,
      boolean unk6d,
      int unk70) {
    public static final Prelude NONE =
        new Prelude(
            Collections.nCopies(6, false), 0, Blanks.zeros(8), Blanks.zeros(8), false, false, 0);
  }
}
