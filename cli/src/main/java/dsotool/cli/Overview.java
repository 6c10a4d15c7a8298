package dsotool.cli;

/**
 * What {@code dso-tool --help} prints. Starting picocli would triple its time, so the text is kept
 * ready here, and a test holds it to what picocli makes of the commands.
 */
final class Overview {
  static final String TEXT =
"""
Usage: dso-tool [-hv] [--version] COMMAND
Keeps old online games playable, and shows how their protocols work.
  -h, --help      Show this help.
  -v, --verbose   Log more, and show stack traces.
      --version   Show the version.
Commands:
  demo        Serve on free loopback ports, let bots play, and narrate.
  serve       Serve the games' tiers until Ctrl-C.
  account     Add, list, show, ban and remove players' accounts.
  bot         Play against a server with strict headless clients.
  ids         Read command ids out of a client executable.
  db          Look things up in the PC client's database.
  capture     Record what a client sends and receives, from the inside, with Frida.
  ps2-state   Read NASCAR Thunder 2004's lobby state from a running PCSX2.
  decode      List a capture's messages, or show typed-in bytes field by field.
  report      Say what happened in a capture, and what failed silently.
  diff        Compare two captures, tier by tier and field by field. Exits 1 if they differ.
  find        Find a number or text in a capture, at any bit offset.
  replay      Play a capture's client side against a server on loopback, and diff the answers.
                Exits 1 if they differ.
  convert     Convert a capture to JSON Lines or pcapng, and redact it for sharing.
  doctor      Check Java, Python, Frida, ports and client data, and say how to mend each.
  completion  Print a completion script for bash and zsh.

Start with: dso-tool demo
""";

  private Overview() {}

  static boolean isAskedFor(String[] args) {
    return args.length == 1 && (args[0].equals("--help") || args[0].equals("-h"));
  }
}
