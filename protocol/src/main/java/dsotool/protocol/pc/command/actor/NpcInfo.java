package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;
import java.util.Locale;

/** What an NPC offers. What the four lists mean is unknown. */
public record NpcInfo(
    String shop,
    List<NpcA> a,
    List<NpcB> b,
    List<NpcC> c,
    List<NpcD> d,
    boolean enabled,
    int category)
    implements Command {
  /** A profession's position here is its category. Any other gives the NPC no button. */
  private static final List<String> PROFESSIONS =
      List.of(
          "alchemist",
          "jewelry",
          "weapon",
          "armor",
          "smith",
          "simple_smith",
          "essence",
          "priest",
          "monger",
          "mage_skilltrainer",
          "warrior_skilltrainer",
          "ranger_skilltrainer",
          "dwarf_skilltrainer",
          "niwalk_skilltrainer",
          "arena_merchant",
          "equip",
          "crafting",
          "banker",
          "tailor",
          "event_manager",
          "mount_trader",
          "privileged_trader",
          "gambler_trader",
          "fragment_trader",
          "lucky_sphere_trader",
          "food_recycling",
          "rank_of_planar_fissure",
          "map_access_planar_fissure");

  public static final Layout<NpcInfo> LAYOUT =
      f ->
          new NpcInfo(
              f.field("shop", STR, NpcInfo::shop),
              f.field("a", NpcA.LAYOUT.list(), NpcInfo::a),
              f.field("b", NpcB.LAYOUT.list(), NpcInfo::b),
              f.field("c", NpcC.LAYOUT.list(), NpcInfo::c),
              f.field("d", NpcD.LAYOUT.list(), NpcInfo::d),
              f.field("enabled", BIT, NpcInfo::enabled),
              f.field("category", U8, NpcInfo::category));

  public static NpcInfo of(String shop, String profession) {
    String name = profession.toLowerCase(Locale.ROOT);
    return new NpcInfo(
        name.equals("banker") ? "" : shop,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        true,
        PROFESSIONS.indexOf(name) & 0xFF);
  }

  public record NpcA(String a, int b, String c, int d) {

    static final Layout<NpcA> LAYOUT =
        f ->
            new NpcA(
                f.field("a", STR, NpcA::a),
                f.field("b", U8, NpcA::b),
                f.field("c", STR, NpcA::c),
                f.field("d", U8, NpcA::d));
  }

  public record NpcB(String a, boolean b) {

    static final Layout<NpcB> LAYOUT =
        f -> new NpcB(f.field("a", STR, NpcB::a), f.field("b", BIT, NpcB::b));
  }

  public record NpcC(String a, List<String> b, int c, boolean d) {

    static final Layout<NpcC> LAYOUT =
        f ->
            new NpcC(
                f.field("a", STR, NpcC::a),
                f.field("b", STR.countedBy(U16), NpcC::b),
                f.field("c", U16, NpcC::c),
                f.field("d", BIT, NpcC::d));
  }

  public record NpcD(String a, String b, int c, boolean d) {

    static final Layout<NpcD> LAYOUT =
        f ->
            new NpcD(
                f.field("a", STR, NpcD::a),
                f.field("b", STR, NpcD::b),
                f.field("c", U32, NpcD::c),
                f.field("d", BIT, NpcD::d));
  }
}
