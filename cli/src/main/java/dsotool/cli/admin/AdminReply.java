package dsotool.cli.admin;

import dsotool.emulator.ServerStatus;
import dsotool.emulator.console.Answer;
import org.jspecify.annotations.Nullable;

/** One server's reply. {@code status} is given with the answer to that command alone. */
record AdminReply(Answer answer, @Nullable ServerStatus status) {}
