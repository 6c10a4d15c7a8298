package dsotool.emulator.ps2.lobby;

import dsotool.emulator.host.BlockingExecutor;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.emulator.ps2.saved.Ps2Account;
import dsotool.emulator.ps2.saved.Ps2AccountTable;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.emulator.store.SignIn;
import dsotool.protocol.Ipv4;
import dsotool.protocol.ps2.PasswordCipher;
import dsotool.protocol.ps2.TagWriter;
import dsotool.protocol.time.Rate;
import dsotool.protocol.time.RateByKey;
import java.security.SecureRandom;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Answers the requests that carry a password. */
final class AccountHandler {

  private final SecureRandom secrets = new SecureRandom();
  private final RateByKey<Integer> registrations =
      perAddress(/* perSecond= */ 1 / 300.0, /* burst= */ 16);

  /** Keeps one address from filling the hashing worker's queue, or trying every account. */
  private final RateByKey<Integer> hashings = perAddress(/* perSecond= */ 1, /* burst= */ 64);

  private final TierContext context;
  private final Ps2AccountTable accounts;
  private final Passwords passwords;
  private final BlockingExecutor hasher;
  private final LoginThrottle throttle;

  AccountHandler(
      TierContext context, Passwords passwords, Executor passwordWorker, LoginThrottle throttle) {
    this.context = context;
    this.passwords = passwords;
    this.throttle = throttle;
    accounts = new Ps2AccountTable(context.store());
    hasher = new BlockingExecutor(passwordWorker, context.loop());
  }

  void issueKey(Request request, LobbyClient client) {
    PasswordCipher cipher = PasswordCipher.random(secrets);
    client.cipher = cipher;
    request.reply(new TagWriter().binary("SKEY", cipher.key()));
  }

  void register(Request request, LobbyClient client) {
    String name = FormChecks.accountName(request.required("NAME"));
    String password = client.decipher(request.required("PASS"));
    Refusal.WRONG_PASSWORD.unless(Passwords.isAllowed(password));
    String mail = FormChecks.mail(request.fields(), "");
    String spam = FormChecks.spam(request.fields(), Ps2Account.NO_SPAM);
    FormChecks.checkBirthAndGender(request.fields());
    FormChecks.checkAge(
        request.fields(), LocalDate.ofInstant(context.calendar().instant(), ZoneOffset.UTC));
    Consumer<String> save =
        hash ->
            request.withStore(
                () -> accounts.add(name, hash, mail, spam),
                added -> {
                  Refusal.NAME_TAKEN.unless(added);
                  context.log().info(client.session.remote().host() + " made the account " + name);
                  request.reply();
                });
    request.withStore(
        () -> accounts.named(name),
        taken -> {
          if (taken.isPresent()) {
            Suggestions.refuseTaken(
                request, name, Ps2Account.MAX_NAME, other -> accounts.named(other).isEmpty());
            return;
          }
          Refusal.TOO_MANY_ACCOUNTS.unless(allows(registrations, client));
          request.with(hasher, () -> passwords.hash(password), save);
        });
  }

  void signIn(Request request, LobbyClient client, Consumer<SignIn> admit) {
    String name = request.required("NAME");
    String password = client.decipher(request.required("PASS"));
    request.withStore(
        () -> accounts.named(name).orElseThrow(Refusal.NO_SUCH_ACCOUNT::exception),
        account ->
            verify(
                request,
                client,
                account,
                password,
                () -> {
                  Refusal.BANNED.unless(!account.banned());
                  admit.accept(account.login());
                  request.reply(
                      new TagWriter()
                          .text("NAME", account.name())
                          .address("ADDR", client.session.remote().ip())
                          .list("PERSONAS", account.personas())
                          .text("MAIL", account.mail())
                          .text("SPAM", account.spam())
                          .number("TOS", 1));
                }));
  }

  /**
   * Answers {@code edit} and {@code pass}. Before {@code auth}, the request's {@code NAME} says
   * whose account it is. What the request leaves out stays as it is.
   */
  void edit(Request request, LobbyClient client, Consumer<SignIn> renew) {
    SignIn login = client.login;
    String name = request.fields().text("NAME");
    Refusal.NOT_SIGNED_IN.unless(
        login != null
            || (request.verb().equals("edit") && !name.isEmpty() && request.fields().has("PASS")));
    String password = client.decipherIfNeeded(request.required("PASS"));
    String newPassword = client.decipherIfNeeded(request.fields().text("CHNG"));
    Refusal.BAD_NEW_PASSWORD.unless(
        Passwords.isAllowed(newPassword)
            || (newPassword.isEmpty() && request.verb().equals("edit")));
    request.withStore(
        () ->
            login != null
                ? accounts.of(login).orElseThrow(Refusal.NOT_SIGNED_IN::exception)
                : accounts.named(name).orElseThrow(Refusal.NO_SUCH_ACCOUNT::exception),
        account ->
            verify(
                request,
                client,
                account,
                password,
                () -> change(request, account, newPassword, login != null ? renew : unused -> {})));
  }

  private void change(
      Request request, Ps2Account account, String newPassword, Consumer<SignIn> renew) {
    Refusal.BANNED.unless(!account.banned());
    String mail = FormChecks.mail(request.fields(), account.mail());
    String spam = FormChecks.spam(request.fields(), account.spam());
    request.with(
        hasher,
        () -> newPassword.isEmpty() ? account.passwordHash() : passwords.hash(newPassword),
        hash ->
            request.withStore(
                () ->
                    accounts
                        .edit(account, hash, mail, spam)
                        .orElseThrow(Refusal.NOT_SIGNED_IN::exception),
                renewed -> {
                  renew.accept(renewed);
                  request.reply();
                }));
  }

  private void verify(
      Request request, LobbyClient client, Ps2Account account, String password, Runnable right) {
    Refusal.LOCKED_OUT.unless(allows(hashings, client));
    LoginThrottle.Target target =
        new LoginThrottle.Target(client.session.remote().ip(), "account", account.id());
    Consumer<Boolean> judge =
        matches -> {
          Refusal.WRONG_PASSWORD.unless(matches);
          throttle.wasRight(target);
          right.run();
        };
    request.at(
        throttle.reserve(target),
        () ->
            request.with(hasher, () -> Passwords.matches(password, account.passwordHash()), judge));
  }

  private boolean allows(RateByKey<Integer> rates, LobbyClient client) {
    return rates.take(client.session.remote().ip(), context.scheduler().now());
  }

  /** Loopback has no limit, and an address that may have more connections gets a larger burst. */
  private RateByKey<Integer> perAddress(double perSecond, int burst) {
    return new RateByKey<>(
        ip ->
            new Rate(
                Ipv4.isLoopback(ip) ? 0 : perSecond,
                Math.max(burst, context.hosting().maxPerAddress())));
  }
}
