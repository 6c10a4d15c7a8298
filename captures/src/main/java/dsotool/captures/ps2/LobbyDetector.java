package dsotool.captures.ps2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.protocol.Side;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.wire.Bits;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells lobby frames from other TCP traffic, and finds where the next one starts. */
public final class LobbyDetector {
  static final int NONE = -1;

  private static final List<String> OPENING_VERBS = List.of("@dir", "addr", "skey", "sele", "AUTH");
  private static final Set<String> SERVER_ONLY = Set.of("ROST", "PGET", "RECV");

  private LobbyDetector() {}

  public static boolean isLobby(Bits payload) {
    byte[] bytes = payload.toByteArray();
    return frameStart(bytes) != NONE || isOpeningScrap(bytes);
  }

  public static boolean startsWithFrame(Bits payload) {
    return frameStart(payload.toByteArray()) == 0;
  }

  /** Empty for a verb that both sides use, as every request's is. */
  public static Optional<Side> sender(Bits payload) {
    byte[] bytes = payload.toByteArray();
    int start = frameStart(bytes);
    String verb = start == NONE ? "" : new String(bytes, start, 4, ISO_8859_1);
    return verb.startsWith("+") || SERVER_ONLY.contains(verb)
        ? Optional.of(Side.SERVER)
        : Optional.empty();
  }

  /** Whether the bytes are too few to judge, but begin as a console begins. */
  static boolean isOpeningScrap(byte[] bytes) {
    if (bytes.length == 0 || bytes.length >= Frame.HEADER_BYTES) {
      return false;
    }
    String start = new String(bytes, 0, Math.min(4, bytes.length), ISO_8859_1);
    return OPENING_VERBS.stream().anyMatch(verb -> verb.startsWith(start));
  }

  /** A header at the start is believed. Further in, the frame before it must just have ended. */
  static int frameStart(byte[] bytes) {
    for (int at = 0; at + Frame.HEADER_BYTES <= bytes.length; at++) {
      if ((at == 0 || bytes[at - 1] == 0) && isHeader(bytes, at)) {
        return at;
      }
    }
    return NONE;
  }

  private static boolean isHeader(byte[] bytes, int at) {
    if (!isWord(bytes, at)) {
      return false;
    }
    ByteBuffer header = ByteBuffer.wrap(bytes);
    int length = header.getInt(at + 8);
    // The echo of a ping may carry any code.
    boolean hasCode = header.getInt(at + 4) == 0 || isWord(bytes, at + 4) || bytes[at] == '~';
    return hasCode
        && length >= Frame.HEADER_BYTES
        && length <= Frame.MAX_BYTES
        && isText(bytes, at + Frame.HEADER_BYTES, Math.min(at + length - 1, bytes.length));
  }

  private static boolean isWord(byte[] bytes, int at) {
    for (int i = at; i < at + 4; i++) {
      if (bytes[i] <= ' ' || bytes[i] > '~') {
        return false;
      }
    }
    return true;
  }

  private static boolean isText(byte[] bytes, int start, int end) {
    for (int i = start; i < end; i++) {
      if (bytes[i] == 0) {
        return false;
      }
    }
    return true;
  }
}
