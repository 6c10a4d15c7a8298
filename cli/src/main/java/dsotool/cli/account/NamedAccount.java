package dsotool.cli.account;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Output;
import dsotool.cli.options.DataOption;
import dsotool.emulator.host.Game;
import dsotool.emulator.store.Store;
import java.io.IOException;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The arguments that name an existing account, of either game. */
final class NamedAccount {
  @FunctionalInterface
  interface PcAction {
    void run(PcAccounts accounts) throws IOException;
  }

  @Parameters(paramLabel = "NAME")
  String name;

  @Mixin GameOption game;
  @Mixin DataOption data;
  @Mixin Output output;

  /** Opens the store, and runs the action for the game that has the account. */
  void act(PcAction onPc, Consumer<Ps2Accounts> onPs2) throws IOException {
    try (Store store = data.openExisting(CommandFailure::failed)) {
      if (game.of(name, store) == Game.PC) {
        onPc.run(new PcAccounts(store, output));
      } else {
        onPs2.accept(new Ps2Accounts(store, output));
      }
    }
  }

  void setBanned(boolean banned) throws IOException {
    act(pc -> pc.setBanned(name, banned), ps2 -> ps2.setBanned(name, banned));
  }

  void setMuted(boolean muted) throws IOException {
    act(
        pc -> pc.setMuted(name, muted),
        ps2 -> {
          throw CommandFailure.badInput("only PC accounts can be muted.");
        });
  }
}
