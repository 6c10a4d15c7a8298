package dsotool.protocol.pc.command.item;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.I8;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.value.DateTime;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Layout;
import java.util.List;

/**
 * All that the client knows of one item. The names mostly come from other emulators.
 *
 * @param id unique among the items that this client knows
 * @param rarity 0 common up to 6 mythic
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

  public static final Layout<ItemRecord> LAYOUT =
      f ->
          new ItemRecord(
              f.field("id", GameTypes.SERIAL, ItemRecord::id),
              f.field("unk04", U32, ItemRecord::unk04),
              f.field("amount", U32, ItemRecord::amount),
              f.field("rarity", U8, ItemRecord::rarity),
              f.field("sockets", U8, ItemRecord::sockets),
              f.field("unk11", U8, ItemRecord::unk11),
              f.field("unk12", U8, ItemRecord::unk12),
              f.field("seed", GameTypes.SERIAL, ItemRecord::seed),
              f.field("dyeArgb", U32, ItemRecord::dyeArgb),
              f.field("dyeColour", U32, ItemRecord::dyeColour),
              f.field("dye", STR, ItemRecord::dye),
              f.field("level", U32, ItemRecord::level),
              f.field("goldValue", U32, ItemRecord::goldValue),
              f.field("glyphValue", U32, ItemRecord::glyphValue),
              f.field("unidentified", BIT, ItemRecord::unidentified),
              f.field("unk3d", BIT, ItemRecord::unk3d),
              f.field("template", STR, ItemRecord::template),
              f.field("unk88", STR, ItemRecord::unk88),
              f.field("position", Vec3.LAYOUT, ItemRecord::position),
              f.field("appearance", STR, ItemRecord::appearance),
              f.field("tier", U32, ItemRecord::tier),
              f.field("skin", STR, ItemRecord::skin),
              f.field("unk3e", BIT, ItemRecord::unk3e),
              f.field("enchantments", Rolled.LAYOUT.countedBy(U8), ItemRecord::enchantments),
              f.field("gems", STR.countedBy(U8), ItemRecord::gems),
              f.field("created", DateTime.TYPE, ItemRecord::created));

  /** An enchantment and its roll, from 0 to 1. Tier and level repeat the item's. */
  public record Rolled(float roll, int kind, int tier, int level, String id) {

    static final Layout<Rolled> LAYOUT =
        f ->
            new Rolled(
                f.field("roll", F32, Rolled::roll),
                f.field("kind", I8, Rolled::kind),
                f.field("tier", U32, Rolled::tier),
                f.field("level", U32, Rolled::level),
                f.field("id", STR, Rolled::id));
  }
}
