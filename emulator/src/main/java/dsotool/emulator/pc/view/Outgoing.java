package dsotool.emulator.pc.view;

import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import java.util.ArrayList;
import java.util.List;

/** The commands that one client gets with the next tick. */
final class Outgoing {
  private List<Addressed> commands = new ArrayList<>();

  void add(Addressed command) {
    commands.add(command);
  }

  void about(int actor, Command command) {
    add(Addressed.about(actor, command));
  }

  void general(Command command) {
    add(Addressed.general(command));
  }

  List<Addressed> take() {
    if (commands.isEmpty()) {
      return List.of();
    }
    List<Addressed> taken = commands;
    commands = new ArrayList<>();
    return taken;
  }
}
