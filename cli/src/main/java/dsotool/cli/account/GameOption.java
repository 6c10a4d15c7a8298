package dsotool.cli.account;

import dsotool.cli.io.CommandFailure;
import dsotool.emulator.host.Game;
import dsotool.emulator.pc.saved.PcAccountTable;
import dsotool.emulator.store.Store;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that says whose accounts are meant. */
public final class GameOption {
  @Option(names = "--game", paramLabel = "pc|ps2", description = "Only this game's accounts.")
  @Nullable Game game;

  boolean includes(Game one) {
    return game == null || game == one;
  }

  /** The game that has this account. If none has, one whose accounts can suggest another name. */
  Game of(String name, Store store) {
    if (game != null) {
      return game;
    }
    PcAccountTable pc = new PcAccountTable(store);
    List<String> ps2 = Ps2Accounts.names(store);
    boolean onPs2 = ps2.stream().anyMatch(name::equalsIgnoreCase);
    if (onPs2 && pc.named(name).isPresent()) {
      throw CommandFailure.badInput(
          "both games have an account " + name + ". Choose with --game pc or --game ps2.");
    }
    return onPs2 || (pc.all().isEmpty() && !ps2.isEmpty()) ? Game.PS2 : Game.PC;
  }
}
