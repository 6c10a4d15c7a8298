package dsotool.cli.account;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.DataOption;
import dsotool.emulator.host.Game;
import dsotool.emulator.pc.saved.Account;
import dsotool.emulator.store.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Manages the accounts in the store, whether or not a server is running on it. */
@Command(
    name = "account",
    description = "Add, list, show, ban and remove players' accounts.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "%nExamples:",
      "  dso-tool account add alice",
      "  dso-tool account passwd bob --game ps2",
      "  dso-tool account show alice --advertise 192.168.1.20 --profile alice.profile"
    })
public final class AccountCommand {
  @Command(name = "add", description = "Make a PC account, and print the client's arguments.")
  void add(
      @Parameters(paramLabel = "NAME") String name,
      @Option(
              names = "--id",
              paramLabel = "N",
              description = "Take this account id, with any characters that it has.")
          @Nullable Integer id,
      @Mixin DataOption data,
      @Mixin ProfileOptions where,
      @Mixin Output output)
      throws IOException {
    try (Store store = Store.open(data.folder())) {
      PcAccounts pc = new PcAccounts(store, output);
      Account account = pc.add(name, Bounds.ifGiven("--id", id, 1, Integer.MAX_VALUE));
      pc.show(account, where.profileOf(account, store), null);
    }
  }

  @Command(name = "list", description = "List the accounts.")
  void list(@Mixin GameOption game, @Mixin DataOption data, @Mixin Output output) {
    try (Store store = Store.open(data.folder())) {
      List<Map<String, @Nullable Object>> pc =
          game.includes(Game.PC) ? new PcAccounts(store, output).summaries() : List.of();
      List<Map<String, @Nullable Object>> ps2 =
          game.includes(Game.PS2) ? new Ps2Accounts(store, output).summaries() : List.of();
      if (output.json()) {
        output.printJson(
            Json.object("accounts", Stream.concat(pc.stream(), ps2.stream()).toList()));
      } else if (pc.isEmpty() && ps2.isEmpty()) {
        output.note(
            "There are no accounts. PS2 players make theirs in the game; for the PC: dso-tool"
                + " account add NAME");
      } else {
        printTable(List.of("GAME", "NAME", "ID", "CHARACTERS"), pc, output);
        printTable(Ps2Accounts.HEADINGS, ps2, output);
      }
    }
  }

  @Command(
      name = "show",
      description = "Print a PC account's client arguments, or a PS2 account's details.")
  void show(
      @Parameters(paramLabel = "NAME") String name,
      @Option(
              names = "--profile",
              paramLabel = "FILE",
              description = "Also write the arguments to a file, for a client on another machine.")
          @Nullable Path profile,
      @Mixin GameOption game,
      @Mixin DataOption data,
      @Mixin ProfileOptions where,
      @Mixin Output output)
      throws IOException {
    try (Store store = Store.open(data.folder())) {
      if (game.of(name, store) == Game.PC) {
        PcAccounts pc = new PcAccounts(store, output);
        Account account = pc.named(name);
        pc.show(account, where.profileOf(account, store), profile);
      } else if (profile == null) {
        new Ps2Accounts(store, output).show(name);
      } else {
        throw CommandFailure.badInput(
            "--profile is for PC accounts; a PS2 player signs in from the game.");
      }
    }
  }

  @Command(
      name = "passwd",
      description =
          "Give an account a new session id (PC) or password (PS2); the old one stops working.")
  void passwd(
      @Parameters(paramLabel = "NAME") String name,
      @Mixin GameOption game,
      @Mixin DataOption data,
      @Mixin ProfileOptions where,
      @Mixin Output output)
      throws IOException {
    try (Store store = Store.open(data.folder())) {
      if (game.of(name, store) == Game.PC) {
        PcAccounts pc = new PcAccounts(store, output);
        Account account = pc.renewSession(name);
        pc.show(account, where.profileOf(account, store), null);
      } else {
        new Ps2Accounts(store, output).resetPassword(name);
      }
    }
  }

  @Command(name = "ban", description = "Sign a PS2 account out, and keep it out.")
  void ban(
      @Parameters(paramLabel = "NAME") String name, @Mixin DataOption data, @Mixin Output output) {
    try (Store store = Store.open(data.folder())) {
      new Ps2Accounts(store, output).setBanned(name, true);
    }
  }

  @Command(name = "unban", description = "Let a banned PS2 account in again.")
  void unban(
      @Parameters(paramLabel = "NAME") String name, @Mixin DataOption data, @Mixin Output output) {
    try (Store store = Store.open(data.folder())) {
      new Ps2Accounts(store, output).setBanned(name, false);
    }
  }

  @Command(
      name = "remove",
      description =
          "Remove an account. A PC account's characters are kept; a PS2 account's personas are"
              + " not.")
  void remove(
      @Parameters(paramLabel = "NAME") String name,
      @Option(names = "--purge", description = "Delete the characters too, for good.")
          boolean purge,
      @Mixin GameOption game,
      @Mixin DataOption data,
      @Mixin Output output) {
    try (Store store = Store.open(data.folder())) {
      if (game.of(name, store) == Game.PC) {
        new PcAccounts(store, output).remove(name, purge);
      } else {
        new Ps2Accounts(store, output).remove(name);
      }
    }
  }

  private static void printTable(
      List<String> headings, List<Map<String, @Nullable Object>> accounts, Output output) {
    if (!accounts.isEmpty()) {
      output.table(
          Stream.concat(
                  Stream.of(headings),
                  accounts.stream()
                      .map(account -> account.values().stream().map(AccountCommand::cell).toList()))
              .toList());
    }
  }

  private static String cell(@Nullable Object value) {
    if (value instanceof Boolean flag) {
      return flag ? "yes" : "no";
    }
    return value instanceof List<?> list
        ? list.stream().map(String::valueOf).collect(Collectors.joining(", "))
        : String.valueOf(value);
  }
}
