package dsotool.db.grammar;

import java.util.List;
import java.util.OptionalDouble;

/** A value in an effect list or an effect modifier. */
public sealed interface Operand {

  Operand ZERO = new Constant(0);

  /** The value for an effect that was applied with these parameters. */
  double resolve(List<Double> parameters);

  static Operand parse(String text) {
    OptionalDouble number = Tokens.number(text);
    if (number.isPresent()) {
      return new Constant(number.getAsDouble());
    }
    int parameter = Parameter.NAMES.indexOf(text);
    return parameter >= 0 ? new Parameter(parameter) : new Name(text);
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
    public static final List<String> NAMES = List.of("$0", "$1", "$2", "$3", "$4");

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
