package dsotool.cli.options;

import dsotool.cli.io.CommandFailure;
import dsotool.protocol.ps2.RacePorts;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that says which ports the relay has. */
public final class RelayPortsOption {
  private static final String FLAG = "--relay-ports";

  @Option(
      names = {FLAG, "--relay-port"},
      paramLabel = "A,B,C",
      split = ",",
      hideParamSyntax = true,
      description =
          "The relay's host, guest and ping ports. Default: 3658,3659,9999, the only ones that a"
              + " console dials.")
  @Nullable List<Integer> numbers;

  public RacePorts ports() {
    if (numbers == null) {
      return RacePorts.CONSOLE;
    }
    if (numbers.equals(List.of(0))) {
      return RacePorts.FREE;
    }
    numbers.forEach(number -> Bounds.check(FLAG, number, 0, 65_535));
    List<Integer> fixed = numbers.stream().filter(number -> number != 0).toList();
    if (numbers.size() != 3 || Set.copyOf(fixed).size() != fixed.size()) {
      throw CommandFailure.badInput(
          FLAG + " takes three different ports, such as " + RacePorts.CONSOLE + ".");
    }
    return new RacePorts(numbers.get(0), numbers.get(1), numbers.get(2));
  }
}
