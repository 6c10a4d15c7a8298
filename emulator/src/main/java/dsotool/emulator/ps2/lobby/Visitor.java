package dsotool.emulator.ps2.lobby;

import dsotool.emulator.ps2.line.Line;
import dsotool.emulator.ps2.line.Refusal;
import dsotool.emulator.ps2.room.Player;
import dsotool.emulator.ps2.saved.Login;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.PasswordCipher;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the lobby knows of one connection. */
final class Visitor {
  final Line line;

  /** All are on until {@code sele} says otherwise, since the game may skip that. */
  final Set<Player.Topic> topics = EnumSet.allOf(Player.Topic.class);

  int ownIp = Address.ANY;
  @Nullable PasswordCipher cipher;
  @Nullable Login login;
  @Nullable Player player;

  /** The key that its player was given. */
  String key = "";

  /** The persona that it made last, which an empty {@code pers} chooses. */
  String newestPersona = "";

  Visitor(Line line) {
    this.line = line;
  }

  /** Refuses the request unless {@code auth} has succeeded. */
  Login signedIn() {
    return Optional.ofNullable(login).orElseThrow(Refusal.NOT_SIGNED_IN::exception);
  }

  /** Refuses the request unless {@code pers} has succeeded. */
  Player playing() {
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
