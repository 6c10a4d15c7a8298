package dsotool.db.template;

import dsotool.db.grammar.ByLevel;
import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Weighted;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * A row of {@code _Template_Item}.
 *
 * @param slots none for an item that cannot be worn
 * @param classes who may use it; every class when the row names none
 * @param rarity as written, such as {@code Common}
 * @param maxStack 0 if the row does not say
 * @param price {@code PriceVC}, in copper
 * @param salePrice what a vendor pays for one
 * @param skins what other players see when it is worn
 */
public record Item(
    String id,
    Set<SlotType> slots,
    Set<CharClass> classes,
    String category,
    String rarity,
    int requiredLevel,
    int maxStack,
    long price,
    long salePrice,
    Powers powers,
    Finding finding,
    Optional<Use> use,
    List<String> skins)
    implements Template {

  /**
   * What it gives its wearer.
   *
   * @param modifiers {@code UniqueModifier} and {@code BaseModifier}
   * @param baseEnchantments those that every copy carries, and that the wire leaves out
   * @param fixedEnchantments the plain entries of {@code Enchantments}
   * @param drawnEnchantments its entries with a weight
   */
  public record Powers(
      boolean scales,
      double minDamage,
      double maxDamage,
      List<Modifier> modifiers,
      List<Enchantment> baseEnchantments,
      List<Enchantment> fixedEnchantments,
      List<Weighted<Enchantment>> drawnEnchantments) {}

  /**
   * How a copy comes to be.
   *
   * @param levels a greatest level of 0 is as the row has it, and is no limit
   * @param ordinary whether any creature drops it; gear then comes at any rarity up to epic
   * @param retired whether it is obsolete, or only there during an event
   */
  public record Finding(
      LevelRange levels,
      boolean ordinary,
      boolean retired,
      boolean needsIdentifying,
      ByLevel minSockets,
      ByLevel maxSockets,
      List<Appearance> appearances) {

    public boolean dropsAt(int level) {
      return !retired && level >= levels.min() && (levels.max() == 0 || level <= levels.max());
    }
  }

  /** A row of {@code _Template_ItemAppearance}. No rarities means all. */
  public record Appearance(
      String id, LevelRange levels, List<Rarity> rarities, List<String> skins) {}

  /**
   * What using an item applies.
   *
   * @param seconds overrides the effect's own duration
   * @param parameters {@code $0} to {@code $4}
   */
  public record Use(String effectId, OptionalDouble seconds, List<Double> parameters) {
    private static final String SUMMON = "cast_mount";

    /** For a mount, the effect that follows the summoning. */
    public Optional<String> rideEffectId() {
      return effectId.startsWith(SUMMON)
          ? Optional.of("ride_mount" + effectId.substring(SUMMON.length()))
          : Optional.empty();
    }
  }

  public boolean isA(String wantedCategory) {
    return category.equalsIgnoreCase(wantedCategory);
  }

  /** Whether it acts when it is picked up, as a health globe does. */
  public boolean actsOnPickup() {
    return isA("InstantConsumable");
  }

  /** The name of this category is a guess. */
  public boolean isIngredient() {
    return category.toLowerCase(Locale.ROOT).contains("ingredient");
  }

  /** Whether creatures drop it besides gear. That is a guess. */
  public boolean isSupply() {
    return finding.levels.max() > 0
        && (actsOnPickup()
            || isIngredient()
            || isA("EquipmentGem")
            || slots.contains(SlotType.AMMO));
  }

  public boolean isQuestItem() {
    return isA("QuestItem");
  }

  /** Whether it is worn for good, and not used up. */
  public boolean isGear() {
    return !Set.of(SlotType.CONSUMABLE, SlotType.AMMO).containsAll(slots);
  }

  public boolean isTwoHanded() {
    return slots.contains(SlotType.RIGHT_HAND) && slots.contains(SlotType.LEFT_HAND);
  }

  public Rarity defaultRarity() {
    return Rarity.parse(rarity).orElse(Rarity.COMMON);
  }

  /** The level of a copy that a creature of this level drops. */
  public int levelWhenFoundAt(int level) {
    int most = finding.levels.max() == 0 ? LevelRange.UNLIMITED : finding.levels.max();
    return powers.scales ? Math.max(finding.levels.min(), Math.min(most, level)) : requiredLevel;
  }

  boolean hasAffinity(String affinity) {
    return (affinity.equals("general") && slots.contains(SlotType.RIGHT_HAND))
        || powers.baseEnchantments.stream().anyMatch(each -> each.provides().contains(affinity));
  }
}
