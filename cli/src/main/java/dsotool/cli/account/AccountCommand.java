package dsotool.cli.account;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.CommandGroup;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.DataOption;
import dsotool.emulator.host.Game;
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
public final class AccountCommand extends CommandGroup {
  @Command(
      name = "add",
      description =
          "Make a PC account and print the client's arguments, or a PS2 account and its password.",
      footer = {"%nExample:", "  dso-tool account add alice --advertise 192.168.1.20"})
  void add(
      @Parameters(paramLabel = "NAME") String name,
      @Option(
              names = "--id",
              paramLabel = "N",
              description = "Take this account id, with any characters that it has.")
          @Nullable Integer id,
      @Option(names = "--game", paramLabel = "pc|ps2", description = "Default: pc.")
          @Nullable Game game,
      @Mixin DataOption data,
      @Mixin ProfileOptions where,
      @Mixin Output output)
      throws IOException {
    where.check();
    Bounds.ifGiven("--id", id, 1, Integer.MAX_VALUE);
    if (game == Game.PS2 && id != null) {
      throw CommandFailure.badInput("--id is for PC accounts.");
    }
    if (!data.hasStore()) {
      output.note(
          "Making a new store in "
              + data.folder()
              + ". If the server has one elsewhere, give its --data or --config.");
    }
    try (Store store = Store.open(data.folder())) {
      if (game == Game.PS2) {
        new Ps2Accounts(store, output).add(name);
      } else {
        PcAccounts pc = new PcAccounts(store, output);
        pc.show(pc.add(name, id), where, null);
      }
    }
  }

  @Command(
      name = "list",
      description = "List the accounts.",
      footer = {"%nExample:", "  dso-tool account list --game ps2"})
  void list(@Mixin GameOption game, @Mixin DataOption data, @Mixin Output output) {
    if (!data.hasStore()) {
      output.note("There is no store in " + data.folder() + " yet.");
      printList(List.of(), List.of(), output);
      return;
    }
    try (Store store = Store.open(data.folder())) {
      printList(
          game.includes(Game.PC) ? new PcAccounts(store, output).summaries() : List.of(),
          game.includes(Game.PS2) ? new Ps2Accounts(store, output).summaries() : List.of(),
          output);
    }
  }

  @Command(
      name = "show",
      description = "Print a PC account's client arguments, or a PS2 account's details.",
      footer = {"%nExample:", "  dso-tool account show alice --profile alice.profile"})
  void show(
      @Mixin NamedAccount account,
      @Option(
              names = "--profile",
              paramLabel = "FILE",
              description = "Also write the arguments to a file, for a client on another machine.")
          @Nullable Path profile,
      @Mixin ProfileOptions where)
      throws IOException {
    account.act(
        pc -> pc.show(pc.named(account.name), where, profile),
        ps2 -> {
          if (profile != null) {
            throw CommandFailure.badInput(
                "--profile is for PC accounts; a PS2 player signs in from the game.");
          }
          ps2.show(account.name);
        });
  }

  @Command(
      name = "passwd",
      description =
          "Give an account a new session id (PC) or password (PS2); the old one stops working.",
      footer = {"%nExample:", "  dso-tool account passwd alice"})
  void passwd(@Mixin NamedAccount account, @Mixin ProfileOptions where) throws IOException {
    where.check();
    account.act(
        pc -> pc.show(pc.renewSession(account.name), where, null),
        ps2 -> ps2.resetPassword(account.name));
  }

  @Command(
      name = "ban",
      description = "Sign an account out, and keep it out.",
      footer = {"%nExample:", "  dso-tool account ban bob"})
  void ban(@Mixin NamedAccount account) throws IOException {
    account.setBanned(true);
  }

  @Command(
      name = "unban",
      description = "Let a banned account in again.",
      footer = {"%nExample:", "  dso-tool account unban bob"})
  void unban(@Mixin NamedAccount account) throws IOException {
    account.setBanned(false);
  }

  @Command(
      name = "mute",
      description = "Let a PC account play on, but not chat.",
      footer = {"%nExample:", "  dso-tool account mute bob"})
  void mute(@Mixin NamedAccount account) throws IOException {
    account.setMuted(true);
  }

  @Command(
      name = "unmute",
      description = "Let a muted account chat again.",
      footer = {"%nExample:", "  dso-tool account unmute bob"})
  void unmute(@Mixin NamedAccount account) throws IOException {
    account.setMuted(false);
  }

  @Command(
      name = "remove",
      description =
          "Remove an account. A PC account's characters are kept; a PS2 account's personas are"
              + " not.",
      footer = {"%nExample:", "  dso-tool account remove alice --purge"})
  void remove(
      @Mixin NamedAccount account,
      @Option(names = "--purge", description = "Delete the characters too, for good.")
          boolean purge)
      throws IOException {
    account.act(pc -> pc.remove(account.name, purge), ps2 -> ps2.remove(account.name));
  }

  private static void printList(
      List<Map<String, @Nullable Object>> pc,
      List<Map<String, @Nullable Object>> ps2,
      Output output) {
    if (output.json()) {
      output.printJson(Json.object("accounts", Stream.concat(pc.stream(), ps2.stream()).toList()));
    } else if (pc.isEmpty() && ps2.isEmpty()) {
      output.note("There are no accounts. Make one with: dso-tool account add NAME");
    } else {
      printTable(List.of("GAME", "NAME", "ID", "CHARACTERS", "BANNED", "MUTED"), pc, output);
      printTable(Ps2Accounts.HEADINGS, ps2, output);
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
