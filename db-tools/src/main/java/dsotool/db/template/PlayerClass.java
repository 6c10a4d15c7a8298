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

  /**
   * Its row of {@code _Template_Player}.
   *
   * @param healthFactor what an item's health is multiplied by, if it says {@code
   *     UseClassHitpoints}
   * @param resourcePause the seconds after a cast in which no resource returns
   */
  public record Body(
      int templateRow,
      double runSpeed,
      double slowestAttack,
      double armor,
      Map<DamageType, Double> resistances,
      double healthFactor,
      Regeneration health,
      Regeneration resource,
      double resourcePause) {
    /** Stands in when the table has no row for the class. The speeds are this tool's choice. */
    public static final Body UNSTATED =
        new Body(0, 5, 0.1, 0, Map.of(), 1, Regeneration.NONE, Regeneration.NONE, 0);
  }

  /** Its row of {@code _Template_RemotePlayer}: how other players' clients draw it. */
  public record Remote(int templateRow, String animSet) {
    /** Stands in when the table has no row for the class. A client refuses an empty name. */
    public static final Remote UNSTATED = new Remote(0, "default");
  }

  /** A share of the maximum and an amount, which return once in so many seconds. */
  public record Regeneration(double share, double amount, double seconds) {
    public static final Regeneration NONE = new Regeneration(0, 0, 1);
  }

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
