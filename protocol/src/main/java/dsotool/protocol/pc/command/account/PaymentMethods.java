package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Follows the offers. Every recording has it empty. */
public record PaymentMethods(List<Method> methods) implements Command {

  public record Method(String name, String description, float unknownA, float unknownB) {}
}
