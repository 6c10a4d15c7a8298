package dsotool.cli.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.ClientProfile;
import dsotool.db.Nearest;
import dsotool.emulator.host.Game;
import dsotool.emulator.pc.saved.PcAccount;
import dsotool.emulator.pc.saved.PcAccountTable;
import dsotool.emulator.store.Store;
import dsotool.files.OutputFile;
import dsotool.protocol.pc.message.SessionId;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What {@code account} does for the PC game. */
public record PcAccounts(Store store, Output output) {
  PcAccount add(String name, @Nullable Integer id) {
    if (!PcAccount.isName(name)) {
      throw CommandFailure.badInput(PcAccount.NAME_RULE);
    }
    return accounts()
        .add(name, id, newSession())
        .orElseThrow(
            () ->
                CommandFailure.badInput(
                    accounts()
                        .named(name)
                        .map(
                            taken ->
                                "the account "
                                    + taken.name()
                                    + " exists. See it with: dso-tool account show "
                                    + taken.name())
                        .orElse(
                            "id "
                                + id
                                + " belongs to another account. See: dso-tool account list")));
  }

  /** The account that another command's {@code --account} names. */
  public static PcAccount toPlayOn(Store store, String name) {
    return new PcAccountTable(store)
        .named(name)
        .orElseThrow(() -> CommandFailure.badInput(missing(store, name)));
  }

  public PcAccount namedOrNew(String name) {
    return accounts().named(name).orElseGet(() -> add(name, null));
  }

  PcAccount named(String name) {
    return accounts().named(name).orElseThrow(() -> CommandFailure.failed(missing(store, name)));
  }

  PcAccount renewSession(String name) {
    return accounts().replaceSession(named(name), newSession());
  }

  List<Map<String, @Nullable Object>> summaries() {
    return accounts().all().stream().map(this::summary).toList();
  }

  void show(PcAccount account, ProfileOptions where, @Nullable Path file) throws IOException {
    ClientProfile profile = where.profileOf(account, store);
    if (file != null) {
      OutputFile.write(file, (Json.text(profile.toJson()) + "\n").getBytes(UTF_8));
      output.note("Wrote " + file + ". It holds the session id, so pass it on privately.");
    }
    if (output.json()) {
      Map<String, @Nullable Object> json = summary(account);
      json.putAll(
          Json.object(
              "sessionId",
              profile.sessionId(),
              "arguments",
              profile.overrides(),
              "standaloneArguments",
              profile.arguments()));
      output.printJson(json);
    } else {
      output.line(
          "Account " + account.name() + " has id " + account.id() + ". Start the client with:");
      output.line(String.join(" ", profile.arguments()));
    }
  }

  void remove(String name, boolean purge) {
    PcAccount account = named(name);
    Map<String, @Nullable Object> summary = summary(account);
    boolean keeps = !purge && !accounts().characterNames(account).isEmpty();
    accounts().remove(account, !keeps);
    if (output.json()) {
      summary.put("charactersKept", keeps);
      output.printJson(summary);
    } else {
      output.line(
          "Removed "
              + account.name()
              + "."
              + (keeps
                  ? " Its characters are kept; get them back with: dso-tool account add NAME --id "
                      + account.id()
                  : ""));
    }
  }

  void setBanned(String name, boolean banned) {
    PcAccount account = named(name);
    accounts().setBanned(account.id(), banned);
    report(account, banned ? " is banned." : " may sign in again.");
  }

  void setMuted(String name, boolean muted) {
    PcAccount account = named(name);
    accounts().muteUntil(account.id(), muted ? Instant.MAX : Instant.EPOCH);
    report(account, muted ? " is muted." : " may talk again.");
  }

  private void report(PcAccount account, String news) {
    if (output.json()) {
      output.printJson(summary(account));
    } else {
      output.line(account.name() + news);
    }
  }

  private Map<String, @Nullable Object> summary(PcAccount account) {
    return Json.object(
        "game",
        Game.PC.id(),
        "name",
        account.name(),
        "accountId",
        account.id(),
        "characters",
        accounts().characterNames(account),
        "banned",
        accounts().isBanned(account.id()),
        "muted",
        accounts().isMuted(account.id(), Instant.now()));
  }

  private PcAccountTable accounts() {
    return new PcAccountTable(store);
  }

  private static String missing(Store store, String name) {
    List<String> names = new PcAccountTable(store).all().stream().map(PcAccount::name).toList();
    return "there is no account %s in %s. %s"
        .formatted(
            name,
            store.file(),
            Nearest.suggest(name, names, "Make one with: dso-tool account add NAME"));
  }

  private static SessionId newSession() {
    return new SessionId(UUID.randomUUID());
  }
}
