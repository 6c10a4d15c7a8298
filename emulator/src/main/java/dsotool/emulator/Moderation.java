package dsotool.emulator;

import dsotool.emulator.console.Answer;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.console.OperatorConsole;
import dsotool.emulator.console.PlayerName;
import dsotool.emulator.host.Game;
import dsotool.emulator.pc.saved.PcAccountTable;
import dsotool.emulator.ps2.saved.Ps2Account;
import dsotool.emulator.ps2.saved.Ps2AccountTable;
import dsotool.emulator.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** The console's bans and mutes. They act on the store, so the player need not be online. */
final class Moderation {
  private static final int MAX_MINUTES = 366 * 24 * 60;

  private final PcAccountTable pc;
  private final Ps2AccountTable ps2;
  private final InstantSource calendar;

  Moderation(Store store, InstantSource calendar) {
    pc = new PcAccountTable(store);
    ps2 = new Ps2AccountTable(store);
    this.calendar = calendar;
  }

  void addTo(OperatorConsole console) {
    console.add("ban PLAYER", words -> setBanned(PlayerName.parse(words.last("player")), true));
    console.add("unban PLAYER", words -> setBanned(PlayerName.parse(words.last("player")), false));
    console.add("mute PLAYER [MINUTES]", this::mute);
    console.add(
        "unmute PLAYER", words -> muteUntil(words.last("player"), Instant.EPOCH, "may talk again"));
  }

  private Answer setBanned(PlayerName player, boolean banned) {
    Optional<Integer> onPc =
        pc.idOfPlayer(player.name()).filter(id -> player.mayBeIn(Game.PC.id()));
    Optional<Ps2Account> onPs2 =
        ps2.ofPlayer(player.name()).filter(account -> player.mayBeIn(Game.PS2.id()));
    if (onPc.isPresent() && onPs2.isPresent()) {
      throw player.ambiguous();
    }
    if (onPc.isEmpty() && onPs2.isEmpty()) {
      return Answer.failed("There is no character, persona or account " + player.name() + ".");
    }
    onPc.ifPresent(id -> pc.setBanned(id, banned));
    onPs2.ifPresent(account -> ps2.setBanned(account, banned));
    return Answer.done(
        "The account of " + player.name() + (banned ? " is banned." : " may sign in again."));
  }

  private Answer mute(ConsoleArguments words) {
    String player = words.next("player");
    if (words.remaining() == 0) {
      return muteUntil(player, Instant.MAX, "is muted");
    }
    long minutes = (long) words.number("number of minutes", 1, MAX_MINUTES);
    return muteUntil(
        player,
        calendar.instant().plus(Duration.ofMinutes(minutes)),
        "is muted for " + minutes + " min");
  }

  private Answer muteUntil(String typed, Instant end, String result) {
    PlayerName player = PlayerName.parse(typed);
    Optional<Integer> id =
        pc.idOfPlayer(player.name()).filter(found -> player.mayBeIn(Game.PC.id()));
    if (id.isEmpty()) {
      return Answer.failed("The PC game has no character or account " + typed + ".");
    }
    pc.muteUntil(id.get(), end);
    return Answer.done("The account of " + player.name() + " " + result + ".");
  }
}
