package dsotool.bot.ps2.console;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.bot.Violation;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.PasswordCipher;
import dsotool.protocol.ps2.TagWriter;
import java.util.concurrent.CompletableFuture;

/** The game's way from the directory to a chosen persona, making what does not exist yet. */
final class SignIn {
  private static final int MAX_PERSONA = 12;

  private static final int MIN_ACCOUNT_NAME = 4;

  /** The game keeps the persona and the key in one buffer. */
  private static final int MAX_PERSONA_AND_KEY = 61;

  /** {@code registered} says whether the account had to be made. */
  record Ticket(String key, boolean registered) {}

  private final ConsoleIdentity identity;
  private final LobbyConnection lobby;
  private String account;
  private String password = "";
  private boolean registered;

  private SignIn(ConsoleIdentity identity, LobbyConnection lobby) {
    this.identity = identity;
    this.lobby = lobby;
    account = identity.name();
  }

  static CompletableFuture<Address> findLobby(LobbyConnection directory) {
    return directory
        .ask(product(new TagWriter()).frame("@dir"))
        .thenApply(
            reply -> {
              directory.hangUp();
              Violation.unless(
                  reply.has("ADDR") || !reply.has("DOWN"),
                  () -> "the directory says: " + reply.text("DOWN", 255));
              Violation.unless(
                  !reply.has("DIRECT"), () -> "DIRECT makes the game ignore the lobby's address");
              return new Address(
                  reply.expect("ADDR", "PORT").address("ADDR"), reply.number("PORT"));
            });
  }

  static CompletableFuture<Ticket> enter(ConsoleIdentity identity, LobbyConnection lobby) {
    SignIn steps = new SignIn(identity, lobby);
    lobby.tell(
        new TagWriter()
            .address("ADDR", lobby.local().ip())
            .number("PORT", lobby.local().port())
            .frame("addr"));
    return lobby
        .ask(new TagWriter().binary("SKEY", "Public Key".getBytes(ISO_8859_1)).frame("skey"))
        .thenAccept(steps::takeKey)
        .thenCompose(unused -> steps.authenticate())
        .thenCompose(steps::registerIfUnknown)
        .thenCompose(steps::choosePersona)
        .thenApply(steps::ticket);
  }

  private void takeKey(ReceivedFrame reply) {
    byte[] key = reply.expect("SKEY").binary("SKEY");
    Violation.unless(
        PasswordCipher.isUsable(key), () -> "the game takes this SKEY for no key at all");
    password = new PasswordCipher(key).encipher(identity.password());
  }

  private CompletableFuture<ReceivedFrame> authenticate() {
    return lobby.ask(
        product(
                credentials()
                    .text("MID", "$00041f000000")
                    .number("HWFLAG", 4)
                    .number("HWMASK", 65_828))
            .frame("auth"));
  }

  private CompletableFuture<ReceivedFrame> registerIfUnknown(ReceivedFrame reply) {
    if (!reply.code().equals("imst")) {
      return CompletableFuture.completedFuture(reply);
    }
    if (account.length() < MIN_ACCOUNT_NAME) {
      account += "_";
      return authenticate().thenCompose(this::registerIfUnknown);
    }
    registered = true;
    TagWriter form =
        credentials()
            .text("MAIL", "bot@example.invalid")
            .text("BORN", "19800101")
            .text("GEND", "M")
            .text("SPAM", "NN");
    return lobby
        .ask(product(form).frame("acct"))
        .thenApply(ReceivedFrame::expect)
        .thenCompose(unused -> authenticate());
  }

  private CompletableFuture<ReceivedFrame> choosePersona(ReceivedFrame reply) {
    Violation.unless(!reply.code().equals("pass"), () -> Console.OTHER_PASSWORD);
    Violation.unless(!reply.code().equals("blak"), () -> "the account is banned");
    TagWriter persona = new TagWriter().text("PERS", identity.name());
    if (reply.expect("NAME", "ADDR", "PERSONAS", "MAIL", "SPAM").list("PERSONAS").stream()
        .anyMatch(identity.name()::equalsIgnoreCase)) {
      return lobby.ask(persona.frame("pers"));
    }
    return lobby
        .ask(persona.frame("cper"))
        .thenApply(ReceivedFrame::expect)
        .thenCompose(unused -> lobby.ask(persona.frame("pers")));
  }

  private Ticket ticket(ReceivedFrame reply) {
    String persona = reply.expect("PERS", "LKEY", "LAST").text("PERS", MAX_PERSONA);
    Violation.unless(persona.equals(identity.name()), () -> "the persona is spelt " + persona);
    return new Ticket(reply.text("LKEY", MAX_PERSONA_AND_KEY - persona.length()), registered);
  }

  private TagWriter credentials() {
    return new TagWriter().text("NAME", account).number("TOS", 1).text("PASS", password);
  }

  private static TagWriter product(TagWriter fields) {
    return fields
        .text("PROD", "NASCAR-PS2-2004")
        .text("VERS", "PS2/XXX-Jul  2 2003")
        .text("LANG", "en")
        .text("SLUS", "BASLUS-20824");
  }
}
