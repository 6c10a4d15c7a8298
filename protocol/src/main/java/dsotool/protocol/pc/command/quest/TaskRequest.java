package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;

/** The player takes up what an NPC offers for a task. */
public sealed interface TaskRequest extends Command {
  int npc();

  /** The offer's id. */
  String key();

  record Talk(int npc, String key) implements TaskRequest {}

  record Deliver(int npc, String key) implements TaskRequest {}

  record Pay(int npc, String key) implements TaskRequest {}

  record Defend(int npc, String key) implements TaskRequest {}
}
