package dsotool.protocol.pc.layout;

import java.util.List;

/** When a field is on the wire: a condition with its names resolved and its switches decided. */
public sealed interface Presence {

  boolean holds(Values values);

  default Presence and(Presence other) {
    if (this instanceof Fixed fixed) {
      return fixed.holds ? other : this;
    }
    return other instanceof Fixed ? other.and(this) : new Both(this, other);
  }

  default Presence or(Presence other) {
    return negated().and(other.negated()).negated();
  }

  default Presence negated() {
    if (this instanceof Fixed fixed) {
      return new Fixed(!fixed.holds);
    }
    return this instanceof Not not ? not.inner : new Not(this);
  }

  record Fixed(boolean holds) implements Presence {
    public static final Presence ALWAYS = new Fixed(true);
    public static final Presence NEVER = new Fixed(false);

    @Override
    public boolean holds(Values values) {
      return holds;
    }
  }

  record Not(Presence inner) implements Presence {
    @Override
    public boolean holds(Values values) {
      return !inner.holds(values);
    }
  }

  record Both(Presence left, Presence right) implements Presence {
    @Override
    public boolean holds(Values values) {
      return left.holds(values) && right.holds(values);
    }
  }

  /** An earlier field has this value. */
  record Is(Earlier field, Object value) implements Presence {
    @Override
    public boolean holds(Values values) {
      return field.in(values).equals(value);
    }
  }

  /** Two earlier fields have one value. */
  record Same(Earlier left, Earlier right) implements Presence {
    @Override
    public boolean holds(Values values) {
      return left.scalar.show(left.in(values)).equals(right.scalar.show(right.in(values)));
    }
  }

  /**
   * An earlier field. One that is absent counts as zero.
   *
   * @param levelsUp how many records lie between the condition and the field
   * @param path the field, and then each field inside it that leads to the value
   */
  record Earlier(int levelsUp, List<FieldForm> path, Scalar scalar) {
    Object in(Values values) {
      Object value = values.at(levelsUp, path.get(0).slot());
      for (int i = 1; value != null && i < path.size(); i++) {
        value = path.get(i).form().fitted(Holders.get(value, path.get(i).name()));
      }
      Object converted = scalar.convert(value);
      return converted != null ? converted : scalar.zero;
    }
  }
}
