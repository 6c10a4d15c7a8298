package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.value.DateTime;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/**
 * All that the client knows of one item. The names mostly come from other emulators.
 *
 * @param id unique among the items that this client knows
 * @param rarity 0 common up to 7 mythic
 * @param position where it lies, if on the ground
 * @param enchantments the rolled ones; the template's own are implied
 */
public record ItemRecord(
    int id,
    int unk04,
    int amount,
    int rarity,
    int sockets,
    int unk11,
    int unk12,
    int seed,
    int dyeArgb,
    int dyeColour,
    String dye,
    int level,
    int goldValue,
    int glyphValue,
    boolean unidentified,
    boolean unk3d,
    String template,
    String unk88,
    Vec3 position,
    String appearance,
    int tier,
    String skin,
    boolean unk3e,
    List<Rolled> enchantments,
    List<String> gems,
    DateTime created) {

  /** An enchantment and its roll, from 0 to 1. Tier and level repeat the item's. */
  public record Rolled(float roll, int kind, int tier, int level, String id) {}
}
