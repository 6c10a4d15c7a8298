package dsotool.db.template;

import dsotool.db.grammar.Tokens;
import java.util.Optional;
import java.util.function.Function;

/** The size of an actor's body. The client measures reach to its edge. */
public enum BodyShape {
  SMALL(0.525),
  MEDIUM(1.053),
  LARGE(1.581),
  GIANT(4.215);

  private static final Function<String, Optional<BodyShape>> WORDS = Tokens.vocabulary(values());

  private final double radius;

  BodyShape(double radius) {
    this.radius = radius;
  }

  /** Reads an {@code ActorShapeId}. {@code default} is the small one. */
  public static BodyShape parse(String word) {
    return WORDS.apply(word).orElse(SMALL);
  }

  public double radius() {
    return radius;
  }
}
