package dsotool.protocol.pc.command.talent;

import dsotool.protocol.pc.command.Command;

/** Takes back the points that are spent in one branch. */
public record ResetTalentBranch(int category, String branch, int preset) implements Command {}
