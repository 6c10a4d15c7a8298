package dsotool.emulator.console;

/**
 * A character in the PC world, or a persona in the PS2 lobby.
 *
 * @param game {@code pc} or {@code ps2}
 * @param description its line in {@code who}
 * @param kick may be run on any thread
 */
public record OnlinePlayer(String game, String name, String description, Runnable kick) {}
