package dsotool.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Prints a completion script made from the commands themselves. */
@Command(name = "completion", description = "Print a completion script for bash and zsh.", footer = {"%nExample:", "  source <(dso-tool completion)"})
final class CompletionCommand implements Runnable {
  @Spec CommandSpec spec;

  @Override
  public void run() {
    spec.commandLine().getOut().print(AutoComplete.bash("dso-tool", spec.root().commandLine()));
  }
}
