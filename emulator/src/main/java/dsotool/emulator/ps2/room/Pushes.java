package dsotool.emulator.ps2.room;

import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.TagWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Frames that the lobby sends unasked, encoded once for however many get them. */
final class Pushes {
  /** So many of the longest ids and counts fit the 511 characters that the console keeps. */
  private static final int COUNTS_PER_FRAME = 32;

  private Pushes() {}

  static byte[] message(String sender, String text, int flags) {
    return new TagWriter()
        .text("N", sender)
        .text("T", text)
        .flags("F", flags)
        .frame("+msg")
        .toBytes();
  }

  /** Tells a console where it is. A change of room empties its user list. */
  static byte[] whereabouts(LobbyPlayer player, @Nullable Room room) {
    return new TagWriter()
        .number("I", player.persona().id())
        .text("N", player.name())
        .flags("F", Flags.YOU)
        .address("A", player.ip())
        .number("RI", room == null ? 0 : room.id())
        .number("RT", room == null ? 0 : room.count())
        .text("R", room == null ? "" : room.name())
        .flags("RF", room == null ? Flags.NONE : room.flags())
        .frame("+who")
        .toBytes();
  }

  static byte[] userLeft(LobbyPlayer player, Room room) {
    return new TagWriter()
        .number("I", player.persona().id())
        .number("T", room.count())
        .frame("+usr")
        .toBytes();
  }

  static byte[] roomClosed(Room room) {
    return new TagWriter().number("I", room.id()).frame("+rom").toBytes();
  }

  static List<byte[]> headCounts(List<Room> rooms) {
    List<byte[]> frames = new ArrayList<>();
    for (int from = 0; from < rooms.size(); from += COUNTS_PER_FRAME) {
      String counts =
          rooms.subList(from, Math.min(from + COUNTS_PER_FRAME, rooms.size())).stream()
              .map(room -> room.id() + "/" + room.count())
              .collect(Collectors.joining(" "));
      frames.add(new TagWriter().text("Z", counts).frame("+pop").toBytes());
    }
    return frames;
  }
}
