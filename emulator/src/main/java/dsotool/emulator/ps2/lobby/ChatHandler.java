package dsotool.emulator.ps2.lobby;

import dsotool.emulator.host.ChatLog;
import dsotool.emulator.host.Game;
import dsotool.emulator.ps2.race.Challenges;
import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.emulator.ps2.room.RoomRegistry;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.TagWriter;

/** Answers the requests by which players reach each other. */
final class ChatHandler {
  static final int MAX_TEXT = 255;
  private static final int MAX_RACE_SETTINGS = 127;
  private static final String NOBODY = "*";

  /** A player may neither speak as the server nor pass its words off as the reader's own. */
  private static final int SERVERS_FLAGS = Flags.BROADCAST | Flags.YOU;

  private final RoomRegistry roomRegistry;
  private final Challenges challenges;
  private final ChatLog log;

  ChatHandler(RoomRegistry roomRegistry, Challenges challenges, ChatLog log) {
    this.log = log;
    this.roomRegistry = roomRegistry;
    this.challenges = challenges;
  }

  void message(Request request, LobbyPlayer sender) {
    String text = request.text("TEXT", MAX_TEXT);
    String recipient = request.fields().text("PRIV");
    request.atChatPace(
        () -> {
          if (recipient.isEmpty()) {
            request.reply();
            sender
                .room()
                .ifPresent(
                    room -> {
                      log.add(Game.PS2, room.name(), sender.name(), text);
                      room.say(sender, text);
                    });
          } else {
            whisper(request, sender, present(recipient), text);
          }
        });
  }

  void publishRaceSettings(Request request, LobbyPlayer player) {
    String token = request.text("TEXT", MAX_RACE_SETTINGS);
    request.atChatPace(
        () -> {
          request.reply(new TagWriter().text("TEXT", token));
          player.setRaceSettings(token);
        });
  }

  void challenge(Request request, LobbyPlayer player) {
    String name = request.required("PERS");
    if (name.equals(NOBODY)) {
      request.reply();
      challenges.withdraw(player);
    } else {
      LobbyPlayer opponent = present(name);
      Refusal.NO_SUCH_USER.unless(!opponent.equals(player));
      challenges.commit(request, player, opponent);
    }
  }

  void locate(Request request) {
    request.reply(present(request.required("PERS")).row());
  }

  private void whisper(Request request, LobbyPlayer sender, LobbyPlayer target, String text) {
    int flags = Flags.parse(request.fields().text("ATTR")) & ~SERVERS_FLAGS;
    if ((flags & Flags.CHALLENGE) != 0) {
      Refusal.NO_SUCH_USER.unless(!target.equals(sender));
      challenges.overhear(sender, target, text);
    } else {
      log.add(Game.PS2, "to " + target.name(), sender.name(), text);
    }
    request.reply();
    target.hear(sender, text, flags | Flags.PRIVATE);
  }

  private LobbyPlayer present(String name) {
    return roomRegistry
        .player(name)
        .orElseThrow(
            () ->
                (challenges.isRacing(name) ? Refusal.IN_A_RACE : Refusal.NO_SUCH_USER).exception());
  }
}
