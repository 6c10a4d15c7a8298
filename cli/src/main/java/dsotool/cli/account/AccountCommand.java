package dsotool.cli.account;

import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.DataOption;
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
    description = "Add, list, show and remove players' accounts.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "%nExamples:",
      "  dso-tool account add alice",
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
  void list(@Mixin DataOption data, @Mixin Output output) {
    try (Store store = Store.open(data.folder())) {
      List<Map<String, @Nullable Object>> accounts = new PcAccounts(store, output).summaries();
      if (output.json()) {
        output.printJson(Json.object("accounts", accounts));
      } else if (accounts.isEmpty()) {
        output.note("There are no accounts. Make one with: dso-tool account add NAME");
      } else {
        output.table(
            Stream.concat(
                    Stream.of(List.of("GAME", "NAME", "ID", "CHARACTERS")),
                    accounts.stream()
                        .map(
                            account ->
                                account.values().stream().map(AccountCommand::cell).toList()))
                .toList());
      }
    }
  }

  @Command(name = "show", description = "Print the client's arguments for a PC account.")
  void show(
      @Parameters(paramLabel = "NAME") String name,
      @Option(
              names = "--profile",
              paramLabel = "FILE",
              description = "Also write them to a file, for a client on another machine.")
          @Nullable Path profile,
      @Mixin DataOption data,
      @Mixin ProfileOptions where,
      @Mixin Output output)
      throws IOException {
    try (Store store = Store.open(data.folder())) {
      PcAccounts pc = new PcAccounts(store, output);
      Account account = pc.named(name);
      pc.show(account, where.profileOf(account, store), profile);
    }
  }

  @Command(
      name = "passwd",
      description = "Give a PC account a new session id; the old one stops working.")
  void passwd(
      @Parameters(paramLabel = "NAME") String name,
      @Mixin DataOption data,
      @Mixin ProfileOptions where,
      @Mixin Output output)
      throws IOException {
    try (Store store = Store.open(data.folder())) {
      PcAccounts pc = new PcAccounts(store, output);
      Account account = pc.renewSession(name);
      pc.show(account, where.profileOf(account, store), null);
    }
  }

  @Command(name = "remove", description = "Remove an account. A PC account's characters are kept.")
  void remove(
      @Parameters(paramLabel = "NAME") String name,
      @Option(names = "--purge", description = "Delete the characters too, for good.")
          boolean purge,
      @Mixin DataOption data,
      @Mixin Output output) {
    try (Store store = Store.open(data.folder())) {
      new PcAccounts(store, output).remove(name, purge);
    }
  }

  private static String cell(@Nullable Object value) {
    return value instanceof List<?> list
        ? list.stream().map(String::valueOf).collect(Collectors.joining(", "))
        : String.valueOf(value);
  }
}
