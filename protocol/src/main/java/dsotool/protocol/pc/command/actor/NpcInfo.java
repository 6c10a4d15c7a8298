package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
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

  public record NpcA(String a, int b, String c, int d) {}

  public record NpcB(String a, boolean b) {}

  public record NpcC(String a, List<String> b, int c, boolean d) {}

  public record NpcD(String a, String b, int c, boolean d) {}
}
