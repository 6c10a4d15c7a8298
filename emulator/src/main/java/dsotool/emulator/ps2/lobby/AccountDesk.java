package dsotool.emulator.ps2.lobby;

import dsotool.emulator.host.Errands;
import dsotool.emulator.host.Host;
import dsotool.emulator.ps2.line.Refusal;
import dsotool.emulator.ps2.line.Request;
import dsotool.emulator.ps2.saved.Account;
import dsotool.emulator.ps2.saved.Accounts;
import dsotool.emulator.ps2.saved.Login;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.protocol.ps2.Ipv4;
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
final class AccountDesk {
  private static final String NO_SPAM = "NN";

  private final SecureRandom secrets = new SecureRandom();
  private final RateByKey<Integer> registrations =
      perAddress(/* perSecond= */ 1 / 300.0, /* burst= */ 16);

  /** Keeps one address from filling the hashing worker's queue, or trying every account. */
  private final RateByKey<Integer> hashings = perAddress(/* perSecond= */ 1, /* burst= */ 64);

  private final Host host;
  private final Accounts accounts;
  private final Passwords passwords;
  private final Errands hasher;
  private final Guesses guesses;

  AccountDesk(Host host, Passwords passwords, Executor passwordWorker, Guesses guesses) {
    this.host = host;
    this.passwords = passwords;
    this.guesses = guesses;
    accounts = new Accounts(host.store());
    hasher = new Errands(passwordWorker, host.loop());
  }

  void issueKey(Request request, Visitor visitor) {
    PasswordCipher cipher = PasswordCipher.random(secrets);
    visitor.cipher = cipher;
    request.reply(new TagWriter().binary("SKEY", cipher.key()));
  }

  void register(Request request, Visitor visitor) {
    String name = Forms.accountName(request.required("NAME"));
    String password = visitor.decipher(request.required("PASS"));
    Refusal.WRONG_PASSWORD.unless(Passwords.isAllowed(password));
    String mail = Forms.mail(request.fields(), "");
    String spam = Forms.spam(request.fields(), NO_SPAM);
    Forms.checkBirthAndGender(request.fields());
    Forms.checkAge(
        request.fields(), LocalDate.ofInstant(host.calendar().instant(), ZoneOffset.UTC));
    Consumer<String> save =
        hash ->
            request.withStore(
                () -> accounts.add(name, hash, mail, spam),
                added -> {
                  Refusal.NAME_TAKEN.unless(added);
                  host.journal().info(visitor.line.remote().host() + " made the account " + name);
                  request.reply();
                });
    request.withStore(
        () -> accounts.named(name),
        taken -> {
          if (taken.isPresent()) {
            Suggestions.refuseTaken(
                request, name, Forms.MAX_ACCOUNT_NAME, other -> accounts.named(other).isEmpty());
            return;
          }
          Refusal.TOO_MANY_ACCOUNTS.unless(allows(registrations, visitor));
          request.with(hasher, () -> passwords.hash(password), save);
        });
  }

  void signIn(Request request, Visitor visitor, Consumer<Login> admit) {
    String name = request.required("NAME");
    String password = visitor.decipher(request.required("PASS"));
    request.withStore(
        () -> accounts.named(name).orElseThrow(Refusal.NO_SUCH_ACCOUNT::exception),
        account ->
            verify(
                request,
                visitor,
                account,
                password,
                () -> {
                  Refusal.BANNED.unless(!account.banned());
                  admit.accept(account.login());
                  request.reply(
                      new TagWriter()
                          .text("NAME", account.name())
                          .address("ADDR", visitor.line.remote().ip())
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
  void edit(Request request, Visitor visitor) {
    Login login = visitor.login;
    String name = request.fields().text("NAME");
    Refusal.NOT_SIGNED_IN.unless(
        login != null
            || (request.verb().equals("edit") && !name.isEmpty() && request.fields().has("PASS")));
    String password = visitor.decipherIfNeeded(request.required("PASS"));
    String newPassword = visitor.decipherIfNeeded(request.fields().text("CHNG"));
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
                request, visitor, account, password, () -> change(request, account, newPassword)));
  }

  private void change(Request request, Account account, String newPassword) {
    Refusal.BANNED.unless(!account.banned());
    String mail = Forms.mail(request.fields(), account.mail());
    String spam = Forms.spam(request.fields(), account.spam());
    request.with(
        hasher,
        () -> newPassword.isEmpty() ? account.passwordHash() : passwords.hash(newPassword),
        hash ->
            request.withStore(
                () -> accounts.edit(account.login(), hash, mail, spam),
                changed -> {
                  Refusal.NOT_SIGNED_IN.unless(changed);
                  request.reply();
                }));
  }

  private void verify(
      Request request, Visitor visitor, Account account, String password, Runnable right) {
    Refusal.LOCKED_OUT.unless(allows(hashings, visitor));
    Guesses.Target target = new Guesses.Target(visitor.line.remote().ip(), "account", account.id());
    Consumer<Boolean> judge =
        matches -> {
          if (!matches) {
            host.journal()
                .info(
                    visitor.line.remote().host() + " gave a wrong password for " + account.name());
            throw Refusal.WRONG_PASSWORD.exception();
          }
          guesses.wasRight(target);
          right.run();
        };
    request.at(
        guesses.reserve(target),
        () ->
            request.with(hasher, () -> Passwords.matches(password, account.passwordHash()), judge));
  }

  private boolean allows(RateByKey<Integer> rates, Visitor visitor) {
    return rates.take(visitor.line.remote().ip(), host.agenda().now());
  }

  /** Loopback has no limit, and an address that may have more connections gets a larger burst. */
  private RateByKey<Integer> perAddress(double perSecond, int burst) {
    return new RateByKey<>(
        ip ->
            new Rate(
                Ipv4.isLoopback(ip) ? 0 : perSecond,
                Math.max(burst, host.hosting().maxPerAddress())));
  }
}
