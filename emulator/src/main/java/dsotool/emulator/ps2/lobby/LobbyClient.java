package dsotool.emulator.ps2.lobby;

import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.emulator.ps2.session.ConsoleSession;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.store.SignIn;
import dsotool.protocol.ps2.PasswordCipher;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the lobby knows of one connection. */
final class LobbyClient {
  final ConsoleSession session;

  /** All are on until {@code sele} says otherwise, since the game may skip that. */
  final Set<LobbyPlayer.Topic> topics = EnumSet.allOf(LobbyPlayer.Topic.class);

  @Nullable PasswordCipher cipher;
  @Nullable SignIn login;
  @Nullable LobbyPlayer player;

  /** The key that its player was given. */
  String key = "";

  /** The persona that it made last, which an empty {@code pers} chooses. */
  String newestPersona = "";

  LobbyClient(ConsoleSession session) {
    this.session = session;
  }

  /** Refuses the request unless {@code auth} has succeeded. */
  SignIn signedIn() {
    return Optional.ofNullable(login).orElseThrow(Refusal.NOT_SIGNED_IN::exception);
  }

  /** Refuses the request unless {@code pers} has succeeded. */
  LobbyPlayer playing() {
    return Optional.ofNullable(player).orElseThrow(Refusal.NOT_SIGNED_IN::exception);
  }

  /** Refuses the {@code $} form, which a console sends when it has no key: nobody can read it. */
  String decipher(String password) {
    return Optional.ofNullable(cipher)
        .flatMap(known -> known.decipher(password))
        .orElseThrow(Refusal.WRONG_PASSWORD::exception);
  }

  /** A guess: the evidence conflicts on whether {@code edit} enciphers its passwords. */
  String decipherIfNeeded(String password) {
    return PasswordCipher.looksEnciphered(password) ? decipher(password) : password;
  }
}
