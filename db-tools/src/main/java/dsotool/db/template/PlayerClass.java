package dsotool.db.template;

import dsotool.db.grammar.DamageType;
import java.util.List;
import java.util.Map;

/**
 * All that the database says about playing one class.
 *
 * @param skills those of its skill book, by unlock level
 */
public record PlayerClass(
    CharClass charClass,
    Body body,
    Remote remote,
    Levels levels,
    List<Skill> skills,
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

  public List<Skill> skillsAt(int level) {
    return skills.stream().filter(skill -> skill.unlockLevel() <= level).toList();
  }
}
