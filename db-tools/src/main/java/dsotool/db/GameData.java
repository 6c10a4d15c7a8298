package dsotool.db;

import dsotool.db.ground.Terrains;
import dsotool.db.map.Atlas;
import dsotool.db.map.MapInfo;
import dsotool.db.quest.QuestBook;
import dsotool.db.sheet.SheetRules;
import dsotool.db.social.SocialRules;
import dsotool.db.template.Catalog;
import dsotool.db.template.CharClass;
import dsotool.db.template.Enchantment;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.Item;
import dsotool.db.template.Market;
import dsotool.db.template.Monster;
import dsotool.db.template.MonsterScaling;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.RespawnCosts;
import dsotool.db.template.Skill;
import dsotool.db.template.StatusEffect;
import dsotool.db.template.TalentRules;
import dsotool.db.template.Workshop;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The rules of one client, or of the sample world. It is immutable and safe to share between
 * threads; only its maps and terrains read from disk.
 *
 * @param description one line that says which data this is
 * @param isSample true for the built-in sample world and for a copy of it
 * @param classes the classes that can be played: those that have levels
 * @param events the Ids of the events that the client knows, in lower case
 * @param oddities the values that could not be understood, and were left out
 */
public record GameData(
    String description,
    boolean isSample,
    IndexedCatalog<Skill> skills,
    IndexedCatalog<StatusEffect> effects,
    Catalog<Monster> monsters,
    MonsterScaling monsterScaling,
    Catalog<Item> items,
    Catalog<Enchantment> enchantments,
    SheetRules sheetRules,
    TalentRules talents,
    Workshop workshop,
    Market market,
    QuestBook quests,
    SocialRules social,
    Map<CharClass, PlayerClass> classes,
    RespawnCosts respawnCosts,
    Atlas maps,
    Terrains terrains,
    Set<String> events,
    List<String> oddities) {

  public Optional<PlayerClass> playerClass(CharClass charClass) {
    return Optional.ofNullable(classes.get(charClass));
  }

  /** Where a new character begins. */
  public MapInfo startingMap() {
    return maps.starting();
  }

  /** Whether the client accepts this key in the schedule. */
  public boolean knowsEvent(String key) {
    return events.contains(key.toLowerCase(Locale.ROOT));
  }

  /** The enchantments that a dropped copy of an item may have rolled. */
  public List<Enchantment> rollableOn(Item item, int itemLevel) {
    return enchantments.all().stream().filter(each -> each.canRollOn(item, itemLevel)).toList();
  }

  @Override
  public String toString() {
    return description;
  }
}
