package dsotool.emulator.ps2.lobby;

import dsotool.emulator.console.OnlinePlayer;
import dsotool.emulator.console.OperatorConsole;
import dsotool.emulator.host.Game;
import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.emulator.ps2.room.Room;
import dsotool.emulator.ps2.room.RoomRegistry;
import dsotool.net.Loop;

/** The lobby's share of the operator's console. */
record LobbyConsole(Loop loop, RoomRegistry rooms) {
  void addTo(OperatorConsole console) {
    console.addPlayers(() -> loop.call(() -> rooms.players().stream().map(this::online).toList()));
    console.addAnnouncer(text -> loop.execute(() -> rooms.announce(showable(text))));
  }

  private OnlinePlayer online(LobbyPlayer player) {
    return new OnlinePlayer(
        Game.PS2.id(),
        player.name(),
        "%s, on PS2 in %s, from %s"
            .formatted(
                player.name(),
                player.room().map(Room::name).orElse("no room"),
                player.session().remote()),
        () -> loop.execute(() -> player.session().drop("the operator kicked " + player.name())));
  }

  /** The game shows Latin-1 alone. */
  private static String showable(String text) {
    String plain = text.replaceAll("[^ -~\\xA0-\\xFF]", "?");
    return plain.substring(0, Math.min(plain.length(), ChatHandler.MAX_TEXT));
  }
}
