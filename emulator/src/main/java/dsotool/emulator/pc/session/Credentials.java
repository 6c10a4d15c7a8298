package dsotool.emulator.pc.session;

import dsotool.emulator.pc.saved.Characters;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.saved.PcAccount;
import dsotool.emulator.pc.saved.PcAccountTable;
import dsotool.emulator.store.SignIn;
import dsotool.emulator.store.Store;
import dsotool.protocol.pc.message.ChatHello;
import dsotool.protocol.pc.message.Greeting;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.SessionId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks a hello against the store. Every tier does so itself, since a client may dial any. */
final class Credentials {
  /** The answer: a login, or the reason why not. */
  record Verdict(@Nullable Login login, String refusal) {
    static Verdict refused(String why) {
      return new Verdict(null, why);
    }
  }

  private final PcAccountTable accounts;
  private final Characters characters;
  private final boolean open;

  Credentials(Store store, boolean open) {
    this.accounts = new PcAccountTable(store);
    this.characters = new Characters(store);
    this.open = open;
  }

  /** Blocks. */
  Verdict check(Greeting greeting) {
    if (greeting instanceof ChatHello hello) {
      return characters
          .identify(hello.characterId())
          .map(character -> check(character.accountId(), hello.session(), character, false))
          .orElse(Verdict.refused("there is no character " + hello.characterId()));
    }
    Hello hello = (Hello) greeting;
    Identity character = hello.characterId().flatMap(characters::identify).orElse(null);
    return hello
        .accountId()
        .map(account -> check(account, hello.session(), character, hello.isFirstLogin()))
        .orElse(Verdict.refused("its hello names no account; start the client with -accid"));
  }

  private Verdict check(
      int accountId,
      Optional<SessionId> session,
      @Nullable Identity character,
      boolean isFirstLogin) {
    // Read first, so that a change between the two reads revokes it.
    SignIn signIn = accounts.signIn(accountId);
    if (!open) {
      Optional<PcAccount> account = accounts.withId(accountId);
      if (account.isEmpty()) {
        return Verdict.refused(
            "there is no account " + accountId + ". Make one with: dso-tool account add NAME");
      }
      if (session.filter(account.get().session()::matches).isEmpty()) {
        return Verdict.refused(
            "wrong session id. See the right one with: dso-tool account show "
                + account.get().name());
      }
    }
    if (accounts.isBanned(accountId)) {
      return Verdict.refused("account " + accountId + " is banned");
    }
    if (character != null && character.accountId() != accountId) {
      return Verdict.refused("character " + character.id() + " belongs to another account");
    }
    return new Verdict(new Login(signIn, character, isFirstLogin), "");
  }
}
