package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/** Where the living targets of the tracked task are. It must name the task that was asked for. */
public record CreatureMarks(int tick, String quest, int task, List<Mark> marks) implements Command {
  public record Mark(int creature, String template, Vec3 position) {}
}
