package dsotool.captures.encode;

import dsotool.protocol.Side;
import dsotool.protocol.pc.Assembler;
import dsotool.protocol.pc.Dissector;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import dsotool.protocol.wire.Shown;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A message for a live client, as an operator types it. */
public final class TypedMessage {
  private static final Pattern NAMED = Pattern.compile("(?s)(\\w+)\\s*(\\{.*)?");
  private static final Pattern HEX =
      Pattern.compile("(?:0[xX])?(\\p{XDigit}[\\p{XDigit}\\s]*+)(?:/\\s*(\\d{1,7}))?");

  private TypedMessage() {}

  /**
   * Takes JSON, a command's name and then its fields in JSON, or hex with perhaps {@code /BITS}.
   *
   * @param actor whom a command is about if it does not say
   * @throws MalformedException if it is none of these
   */
  public static Bits parse(String typed, MessageCodec codec, int actor) {
    Matcher named = NAMED.matcher(typed);
    if (named.matches() && codec.build().commands().find(named.group(1)).isPresent()) {
      JsonMessage message = json(named.group(2) == null ? "{}" : named.group(2));
      message.presume("command", named.group(1));
      return encode(message, codec, actor);
    }
    if (typed.startsWith("{")) {
      return encode(json(typed), codec, actor);
    }
    Matcher hex = HEX.matcher(typed);
    if (!hex.matches()) {
      throw new MalformedException(
          named.matches()
              ? "no command is called " + named.group(1)
              : "give a command's name, JSON or hex");
    }
    Bits bytes = Shown.bytes(hex.group(1).replaceAll("\\s", ""));
    return hex.group(2) == null
        ? trimmed(bytes, codec)
        : cut(bytes, Integer.parseInt(hex.group(2)));
  }

  private static JsonMessage json(String text) {
    List<JsonMessage> messages = new ArrayList<>();
    try {
      JsonMessage.readAll(new StringReader(text), (message, line) -> messages.add(message));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (messages.size() != 1) {
      throw new MalformedException("give one message at a time");
    }
    return messages.get(0);
  }

  private static Bits encode(JsonMessage message, MessageCodec codec, int actor) {
    if (message.isLobby()
        || message.isDatagram()
        || message.from().orElse(Side.SERVER) != Side.SERVER) {
      throw new MalformedException("only a message of the PC server's can be sent");
    }
    message
        .command()
        .flatMap(codec.build().commands()::find)
        .flatMap(id -> codec.formOf(id.id()))
        .map(CommandForm::actor)
        .ifPresent(field -> message.presume(field, actor));
    return message.toBits(new Assembler(codec));
  }

  /** The client refuses a command with bits to spare, so padding goes if a layout shows it. */
  private static Bits trimmed(Bits bytes, MessageCodec codec) {
    Dissector dissector = new Dissector(codec);
    for (int padding = 0; padding < Byte.SIZE; padding++) {
      Bits exact = cut(bytes, bytes.length() - padding);
      if (exact.toHex().equals(bytes.toHex()) && dissector.message(exact).complete()) {
        return exact;
      }
    }
    return bytes;
  }

  private static Bits cut(Bits bytes, int bits) {
    if (bits > bytes.length() || bits <= bytes.length() - Byte.SIZE) {
      throw new MalformedException(bytes.byteCount() + " bytes cannot be " + bits + " bits");
    }
    return Bits.of(bytes.toByteArray(), bits);
  }
}
