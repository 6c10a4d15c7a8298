package dsotool.emulator.ps2.room;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.TagWriter;
import java.security.MessageDigest;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;

/** A chat room. Its name is a category letter, a dot and a title. */
public final class Room {
  /** Stands for the host of a room that no player made. */
  static final String NO_HOST = "";

  private final int id;
  private final String name;
  private final String host;
  private final String password;
  private final int limit;
  final Set<LobbyPlayer> members = new LinkedHashSet<>();

  Room(int id, String name, String host, String password, int limit) {
    this.id = id;
    this.name = name;
    this.host = host;
    this.password = password;
    this.limit = limit;
  }

  public int id() {
    return id;
  }

  public String name() {
    return name;
  }

  public int count() {
    return members.size();
  }

  public boolean isFull() {
    return count() >= limit;
  }

  public boolean isLocked() {
    return !password.isEmpty();
  }

  public boolean opensWith(String attempt) {
    return !isLocked()
        || MessageDigest.isEqual(attempt.getBytes(ISO_8859_1), password.getBytes(ISO_8859_1));
  }

  /** Sends a line of chat to every member, the speaker included. */
  public void say(LobbyPlayer speaker, String text) {
    byte[] message = Pushes.message(speaker.name(), text, Flags.NONE);
    members.forEach(member -> member.push(LobbyPlayer.Topic.MESGS, message));
  }

  int flags() {
    return isLocked() ? Flags.PRIVATE : Flags.OPEN;
  }

  boolean isAbandoned() {
    return members.isEmpty() && !host.equals(NO_HOST);
  }

  Stream<LobbyPlayer> membersBut(LobbyPlayer one) {
    return members.stream().filter(member -> !member.equals(one));
  }

  /** Its entry in the room list. Without {@code F} the console would show it as locked. */
  byte[] row() {
    return new TagWriter()
        .number("I", id)
        .text("N", name)
        .text("H", host)
        .flags("F", flags())
        .number("T", count())
        .number("L", limit)
        .frame("+rom")
        .toBytes();
  }
}
