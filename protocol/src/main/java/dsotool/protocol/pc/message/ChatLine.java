package dsotool.protocol.pc.message;

import java.util.Optional;

/**
 * One line of the chat tier's text protocol, as other emulators read it from the client's codec.
 */
public sealed interface ChatLine {
  /** The type of a line from an ordinary player. */
  String PLAYER = "ha";

  /** The type of a line from an administrator. */
  String ADMINISTRATOR = "hb";

  /** The fields joined by {@code #}. Only the last may contain one. */
  String toText();

  static Optional<ChatLine> parse(String text) {
    String verb = text.substring(0, Math.max(0, text.indexOf('#')));
    return switch (verb) {
      case "e" -> fields(text, 1).map(f -> new Join(f[1]));
      case "l" -> fields(text, 1).map(f -> new Leave(f[1]));
      case "sm" -> fields(text, 4).map(f -> new Say(f[1], f[2], f[3], f[4]));
      case "rm" -> fields(text, 5).map(f -> new Said(f[1], f[2], f[3], f[4], f[5]));
      case "sw" -> fields(text, 3).map(f -> new Whisper(f[1], f[2], f[3]));
      case "rw" -> fields(text, 3).map(f -> new Whispered(f[1], f[2], f[3]));
      default -> Optional.empty();
    };
  }

  private static Optional<String[]> fields(String text, int count) {
    return Optional.of(text.split("#", count + 1)).filter(parts -> parts.length == count + 1);
  }

  private static String join(String... fields) {
    for (int i = 0; i < fields.length - 1; i++) {
      if (fields[i].contains("#")) {
        throw new IllegalArgumentException("a # in field " + i + " would forge the next one");
      }
    }
    return String.join("#", fields);
  }

  record Join(String room) implements ChatLine {
    @Override
    public String toText() {
      return join("e", room);
    }
  }

  record Leave(String channel) implements ChatLine {
    @Override
    public String toText() {
      return join("l", channel);
    }
  }

  /**
   * From the client. The channel is {@code map}, {@code region}, {@code group} or {@code guild}.
   */
  record Say(String channel, String language, String type, String text) implements ChatLine {
    @Override
    public String toText() {
      return join("sm", channel, language, type, text);
    }
  }

  record Said(String channel, String language, String sender, String type, String text)
      implements ChatLine {
    @Override
    public String toText() {
      return join("rm", channel, language, sender, type, text);
    }
  }

  /** From the client. */
  record Whisper(String target, String type, String text) implements ChatLine {
    @Override
    public String toText() {
      return join("sw", target, type, text);
    }
  }

  record Whispered(String sender, String type, String text) implements ChatLine {
    @Override
    public String toText() {
      return join("rw", sender, type, text);
    }
  }
}
