package dsotool.db.template;

import dsotool.db.grammar.DamageType;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that the database says about playing one class.
 *
 * @param book every skill of the class, the hidden ones too, by unlock level
 * @param startItems the plain armour that fills the body's slots, then the class's own equipment
 */
public record PlayerClass(
    CharClass charClass,
    Body body,
    Remote remote,
    Levels levels,
    List<Skill> book,
    List<Stack> startItems) {

  /** Its row of {@code _Template_Player}. Rates are for each second, as the row states them. */
  public record Body(
      int templateRow,
      double runSpeed,
      double armor,
      Map<DamageType, Double> resistances,
      double healthRegeneration,
      double resourceRegeneration) {
    /** Stands in when the table has no row for the class. The speed is this tool's choice. */
    public static final Body UNSTATED = new Body(0, 5, 0, Map.of(), 0, 0);
  }

  /** Its row of {@code _Template_RemotePlayer}: how other players' clients draw it. */
  public record Remote(int templateRow, String animSet) {
    /** Stands in when the table has no row for the class. A client refuses an empty name. */
    public static final Remote UNSTATED = new Remote(0, "default");
  }

  /** Some copies of an item. */
  public record Stack(Item item, int amount) {}

  /** The skills that a character of this level may cast. */
  public List<Skill> skillsAt(int level) {
    return book.stream().filter(skill -> isLearned(skill, level)).toList();
  }

  public boolean canCast(Skill skill, int level) {
    return skill.classes().contains(charClass) && isLearned(skill, level);
  }

  /** The slots of the body that its start items leave empty. The wardrobe asserts on any. */
  public Set<SlotType> slotsLeftEmpty() {
    Set<SlotType> empty =
        EnumSet.of(
            SlotType.HELMET,
            SlotType.SHOULDER,
            SlotType.TORSO,
            SlotType.GLOVES,
            SlotType.BOOTS,
            SlotType.RIGHT_HAND,
            SlotType.LEFT_HAND,
            SlotType.CLOAK);
    startItems.forEach(stack -> empty.removeAll(stack.item().slots()));
    return empty;
  }

  private static boolean isLearned(Skill skill, int level) {
    return !skill.hidden() && skill.unlockLevel() <= level;
  }
}
