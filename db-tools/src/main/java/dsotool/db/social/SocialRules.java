package dsotool.db.social;

import dsotool.db.map.MapAccess;
import dsotool.db.template.Catalog;
import dsotool.db.template.Item;
import dsotool.db.template.Price;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the database says of playing together, and of what a character collects.
 *
 * @param stickers the Ids of the items that the sticker book takes, each with whether it is an
 *     emote
 * @param arenas those that are served and whose maps the data has
 */
public record SocialRules(
    Fee guildFounding,
    Fee guildRenaming,
    Map<String, Boolean> stickers,
    Catalog<Achievement> achievements,
    List<Arena> arenas) {
  private static final int HIGHEST_PVP_RANK = 20;

  /** It is paid in one of the two. */
  public record Fee(long gold, int andermant) {
    /**
     * A currency in which there is no price does not make it free, so then the other is charged.
     */
    public Price in(boolean wantsAndermant) {
      return gold <= 0 || (wantsAndermant && andermant > 0)
          ? Price.ofAndermant(Math.max(0, andermant))
          : Price.ofGold(gold);
    }
  }

  /** {@code mode} is its number in the queue, and {@code id} its row of the battlegrounds. */
  public record Arena(int mode, String id, MapAccess map, int teamSize, int roundsToWin) {}

  public Optional<Arena> arena(int mode) {
    return arenas.stream().filter(arena -> arena.mode == mode).findFirst();
  }

  public boolean isEmote(Item item) {
    return stickers.getOrDefault(item.id(), false) || item.isA("OneUseEmote");
  }

  /** Ranks 1 and 2 start at 400 and 3,200. That the rest go on as cubes is a guess. */
  public static int pvpRank(int honour) {
    return (int) Math.min(HIGHEST_PVP_RANK, Math.cbrt(Math.floorDiv(honour, 400)));
  }
}
