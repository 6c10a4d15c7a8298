package dsotool.protocol.pc.command.account;

import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Follows the offers. Every recording has it empty. */
public record PaymentMethods(List<Method> methods) implements Command {

  public static final Layout<PaymentMethods> LAYOUT =
      f -> new PaymentMethods(f.field("methods", Method.LAYOUT.list(), PaymentMethods::methods));

  public record Method(String name, String description, float unknownA, float unknownB) {

    static final Layout<Method> LAYOUT =
        f ->
            new Method(
                f.field("name", STR, Method::name),
                f.field("description", STR, Method::description),
                f.field("unknownA", F32, Method::unknownA),
                f.field("unknownB", F32, Method::unknownB));
  }
}
