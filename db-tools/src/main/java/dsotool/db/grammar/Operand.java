package dsotool.db.grammar;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** A value in an effect list or an effect modifier. */
public sealed interface Operand {
  /** An effect carries this many parameters, {@code $0} to {@code $4}. */
  int PARAMETERS = 5;

  Operand ZERO = new Constant(0);

  /** The value for an effect that was applied with these parameters. */
  double resolve(List<Double> parameters);

  static Operand parse(String text) {
    OptionalDouble number = Tokens.number(text);
    if (number.isPresent()) {
      return new Constant(number.getAsDouble());
    }
    OptionalInt parameter = Parameter.indexOf(text);
    return parameter.isPresent() ? new Parameter(parameter.getAsInt()) : new Name(text);
  }

  /** A plain number. */
  record Constant(double value) implements Operand {
    @Override
    public double resolve(List<Double> parameters) {
      return value;
    }
  }

  /** One of {@code $0} to {@code $4}. */
  record Parameter(int index) implements Operand {
    static OptionalInt indexOf(String text) {
      int index = text.length() == 2 && text.charAt(0) == '$' ? text.charAt(1) - '0' : -1;
      return index >= 0 && index < PARAMETERS ? OptionalInt.of(index) : OptionalInt.empty();
    }

    @Override
    public double resolve(List<Double> parameters) {
      return index < parameters.size() ? parameters.get(index) : 0;
    }
  }

  /** A word such as {@code off}, or a variable that a talent would set. It counts as zero. */
  record Name(String text) implements Operand {
    @Override
    public double resolve(List<Double> parameters) {
      return 0;
    }
  }
}
