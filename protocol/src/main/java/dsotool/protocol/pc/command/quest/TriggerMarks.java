package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/** Where the areas of the tracked task are. */
public record TriggerMarks(String quest, int task, List<Mark> marks) implements Command {
  public record Mark(String trigger, Vec3 position) {}
}
