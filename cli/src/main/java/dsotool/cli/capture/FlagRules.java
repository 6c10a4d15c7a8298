package dsotool.cli.capture;

import dsotool.cli.decode.FilterOptions;
import dsotool.cli.io.CommandFailure;
import dsotool.db.Nearest;
import java.util.List;
import picocli.CommandLine.ParseResult;

/** Which flags of {@code capture} go together. No message repeats a word meant for the client. */
record FlagRules(ParseResult parsed) {
  void check(List<String> unknown) {
    if (!unknown.isEmpty()) {
      throw unknownFlag(unknown.get(0).split("=", 2)[0]);
    }
    if (has("--spawn") == has("--attach")) {
      throw CommandFailure.badInput(
          "give either --spawn [EXE] or --attach PID|NAME. See 'dso-tool capture --help'.");
    }
    if (!parsed.matchedPositionals().isEmpty()
        && (has("--attach") || !parsed.originalArgs().contains("--"))) {
      throw CommandFailure.badInput(
          "arguments for the client need --spawn, and go after --. Put a path with spaces in"
              + " quotes.");
    }
    needs("--spawn", "--cmd-file", "--cwd", "--account", "--profile", "--login-ip");
    needs(
        "--account",
        "--data",
        "--config",
        "--advertise",
        "--login-port",
        "--chat-port",
        "--instance-id");
    needs("--login-ip", "--keep-credentials");
    needs("--live", "--show-secrets", "--build", "--commands", "--quirk");
    needs("--live", FilterOptions.FLAGS.toArray(String[]::new));
    for (String flag : List.of("--hook", "--trace")) {
      if (has("--socket-only") && has(flag)) {
        throw CommandFailure.badInput(
            "--socket-only rules out " + flag + ". Leave out one of them.");
      }
    }
  }

  private void needs(String needed, String... flags) {
    for (String flag : flags) {
      if (has(flag) && !has(needed)) {
        throw CommandFailure.badInput(
            flag + " does nothing without " + needed + ". Add that, or leave it out.");
      }
    }
  }

  private CommandFailure unknownFlag(String flag) {
    String advice = "The client's own arguments go after --.";
    return CommandFailure.badInput(
        flag.startsWith("--")
            ? "there is no option %s. %s"
                .formatted(
                    flag, Nearest.suggest(flag, parsed.commandSpec().optionsMap().keySet(), advice))
            : "an option is not known. " + advice);
  }

  private boolean has(String flag) {
    return parsed.hasMatchedOption(flag);
  }
}
