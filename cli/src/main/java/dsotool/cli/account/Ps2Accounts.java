package dsotool.cli.account;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.db.Nearest;
import dsotool.emulator.host.Game;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.emulator.ps2.saved.Ps2Account;
import dsotool.emulator.ps2.saved.Ps2AccountTable;
import dsotool.emulator.store.Store;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code account} does for the PS2 game. */
record Ps2Accounts(Store store, Output output) {
  static final List<String> HEADINGS = List.of("GAME", "NAME", "PERSONAS", "BANNED", "REPORTED BY");

  static List<String> names(Store store) {
    return new Ps2AccountTable(store).all().stream().map(Ps2Account::name).toList();
  }

  List<Map<String, @Nullable Object>> summaries() {
    return accounts().all().stream().map(this::summary).toList();
  }

  void show(String name) {
    Ps2Account account = named(name);
    Map<String, @Nullable Object> json = summary(account);
    json.put("mail", account.mail());
    if (output.json()) {
      output.printJson(json);
    } else {
      output.table(
          List.of(
              List.of("PS2 account", account.name() + (account.banned() ? " (banned)" : "")),
              List.of("mail", account.mail()),
              List.of("personas", String.join(", ", account.personas())),
              List.of("reported by", String.join(", ", accounts().reportersOf(account)))));
    }
  }

  void add(String name) {
    if (!Ps2Account.fits(name) || !Ps2Account.isTypeable(name)) {
      throw CommandFailure.badInput("a PS2 account's name is 4 to 16 ASCII characters.");
    }
    String password = Passwords.generate();
    if (!accounts().add(name, hash(password), "", Ps2Account.NO_SPAM)) {
      throw CommandFailure.badInput(
          "the PS2 account "
              + name
              + " exists. Give it a new password with: dso-tool account passwd NAME");
    }
    printPassword(named(name), password);
  }

  void resetPassword(String name) {
    Ps2Account account = named(name);
    String password = Passwords.generate();
    accounts().resetPassword(account, hash(password));
    printPassword(account, password);
  }

  private static String hash(String password) {
    return new Passwords(Passwords.USUAL_COST).hash(password);
  }

  private void printPassword(Ps2Account account, String password) {
    Map<String, @Nullable Object> json = summary(account);
    json.put("password", password);
    print(
        json,
        "The password of "
            + account.name()
            + " is now "
            + password
            + " (the player can change it in the game).");
  }

  void setBanned(String name, boolean banned) {
    Ps2Account account = named(name);
    accounts().setBanned(account, banned);
    print(summary(named(name)), account.name() + (banned ? " is banned." : " may sign in again."));
  }

  void remove(String name) {
    Ps2Account account = named(name);
    Map<String, @Nullable Object> summary = summary(account);
    accounts().remove(account);
    print(summary, "Removed " + account.name() + ", with its personas and their records.");
  }

  private Ps2Account named(String name) {
    return accounts()
        .named(name)
        .orElseThrow(
            () ->
                CommandFailure.failed(
                    "there is no PS2 account "
                        + name
                        + ". "
                        + Nearest.suggest(name, names(store), "See: dso-tool account list")));
  }

  private Map<String, @Nullable Object> summary(Ps2Account account) {
    return Json.object(
        "game",
        Game.PS2.id(),
        "name",
        account.name(),
        "personas",
        account.personas(),
        "banned",
        account.banned(),
        "reportedBy",
        accounts().reportersOf(account));
  }

  private void print(Map<String, @Nullable Object> json, String text) {
    if (output.json()) {
      output.printJson(json);
    } else {
      output.line(text);
    }
  }

  private Ps2AccountTable accounts() {
    return new Ps2AccountTable(store);
  }
}
