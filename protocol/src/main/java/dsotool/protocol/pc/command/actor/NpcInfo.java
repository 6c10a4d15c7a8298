package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import java.util.List;
import java.util.Locale;

/** What an NPC offers. The first three lists are its menu, and the talks and deliveries in that. */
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

  public static NpcInfo of(
      String shop, String profession, List<NpcA> menu, List<NpcB> talks, List<NpcC> deliveries) {
    String name = profession.toLowerCase(Locale.ROOT);
    return new NpcInfo(
        name.equals("banker") ? "" : shop,
        menu,
        talks,
        deliveries,
        List.of(),
        true,
        PROFESSIONS.indexOf(name) & 0xFF);
  }

  /** A line of the menu: its key, its kind, its quest and that quest's type. */
  public record NpcA(String a, int b, String c, int d) {
    /** The kinds of line that are a quest itself come first. The others take up an offer. */
    private static final int FIRST_OFFER_KIND = 2;

    public String quest() {
      return c;
    }

    public boolean isQuest(String id) {
      return b < FIRST_OFFER_KIND && a.equalsIgnoreCase(id);
    }

    public boolean isOffer(String key) {
      return b >= FIRST_OFFER_KIND && a.equalsIgnoreCase(key);
    }
  }

  /** A talk: its key, and whether the player has seen it. */
  public record NpcB(String a, boolean b) {}

  /** A delivery: its key, the items that count, how many, and whether the NPC replies. */
  public record NpcC(String a, List<String> b, int c, boolean d) {}

  public record NpcD(String a, String b, int c, boolean d) {}
}
