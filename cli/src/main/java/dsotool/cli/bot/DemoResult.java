package dsotool.cli.bot;

/**
 * How one game's part of the demo went.
 *
 * @param json its part of the {@code --json} output
 */
record DemoResult(boolean ok, Object json) {}
