package dsotool.db.template;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * A row of {@code _Template_Item}.
 *
 * @param slots none for an item that cannot be worn
 * @param classes who may use it; every class when the row names none
 * @param rarity as written, such as {@code Common}
 * @param baseEnchantments those that every copy carries, and that the wire leaves out
 * @param skins what other players see when it is worn
 * @param obsolete whether the game has retired it
 */
public record Item(
    String id,
    Set<SlotType> slots,
    Set<CharClass> classes,
    String category,
    String rarity,
    int requiredLevel,
    LevelRange dropLevels,
    List<Enchantment> baseEnchantments,
    Optional<Use> use,
    List<String> skins,
    boolean obsolete)
    implements Template {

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

  public boolean isTwoHanded() {
    return slots.contains(SlotType.RIGHT_HAND) && slots.contains(SlotType.LEFT_HAND);
  }

  public boolean dropsFor(CharClass charClass, int level) {
    return !obsolete && classes.contains(charClass) && dropLevels.contains(level);
  }
}
