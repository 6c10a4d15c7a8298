package dsotool.db.grammar;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/** A value in an effect list or a modifier. */
public sealed interface Operand {

  /** The value for an effect that was applied with these parameters. A variable counts as zero. */
  double resolve(List<Double> parameters);

  /** {@code variables} takes a {@link Name#key}. */
  default double resolve(List<Double> parameters, ToDoubleFunction<String> variables) {
    return this instanceof Name name ? variables.applyAsDouble(name.key()) : resolve(parameters);
  }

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
    static final Operand ZERO = new Constant(0);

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

  /** A word such as {@code off}, or a variable. */
  record Name(String text) implements Operand {
    /** The same for a variable however it is written. */
    public String key() {
      return text.substring(text.startsWith("$") ? 1 : 0).toLowerCase(Locale.ROOT);
    }

    @Override
    public double resolve(List<Double> parameters) {
      return 0;
    }
  }
}
