package dsotool.bot.replay.ps2;

import static java.util.Objects.requireNonNull;

import dsotool.bot.replay.role.LiveConnection;
import dsotool.bot.replay.role.Role;
import dsotool.captures.Protocol;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.LruMap;
import dsotool.captures.traffic.Part;
import dsotool.net.Loop;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.PasswordCipher;
import dsotool.protocol.ps2.Tag;
import dsotool.protocol.ps2.TagFields;
import dsotool.protocol.ps2.TagValues;
import dsotool.protocol.ps2.TagWriter;
import dsotool.protocol.wire.Bits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * The console in a replay. Its passwords are deciphered with the old key and sent under the new
 * one.
 */
public final class Ps2Role implements Role {
  private static final int MAX_KEPT = 10_000;
  private static final Set<String> OPENING_VERBS = Set.of("@dir", "addr", "skey", "AUTH");

  /** The server hands these out, and the console sends them back. */
  private static final List<String> TOKENS = List.of("LKEY", "AUTH");

  private record Keys(PasswordCipher recorded, PasswordCipher live) {}

  private final LruMap<Integer, Keys> keys = new LruMap<>(MAX_KEPT);
  private final LruMap<String, String> tokens = new LruMap<>(MAX_KEPT);
  private final LruMap<Long, Long> raceTimes = new LruMap<>(MAX_KEPT);

  @Override
  public boolean isOpening(Captured message, Part part) {
    return message.from() == Side.CLIENT && OPENING_VERBS.contains(part.name());
  }

  @Override
  public Wait waitFor(Captured message, Part part) {
    return !part.name().startsWith("+") || part.name().equals("+ses") || part.name().equals("+msg")
        ? Wait.PATIENTLY
        : Wait.BRIEFLY;
  }

  @Override
  public Optional<Handoff> handoffIn(Part live) {
    TagFields tags = tagsOf(live);
    if (live.name().equals("@dir") && tags.has("ADDR")) {
      return Optional.of(new Handoff("lobby", tags.text("ADDR") + ":" + tags.text("PORT")));
    }
    return live.name().equals("news") && tags.has("BUDDY_PORT")
        ? Optional.of(new Handoff("buddy", tags.text("BUDDY_URL") + ":" + tags.text("BUDDY_PORT")))
        : Optional.empty();
  }

  @Override
  public void learn(Conversation connection, Part recorded, Part live) {
    TagFields then = tagsOf(recorded);
    TagFields now = tagsOf(live);
    byte[] oldKey = TagValues.binary(then.text("SKEY"));
    byte[] newKey = TagValues.binary(now.text("SKEY"));
    if (PasswordCipher.isUsable(oldKey) && PasswordCipher.isUsable(newKey)) {
      keys.put(
          connection.number(), new Keys(new PasswordCipher(oldKey), new PasswordCipher(newKey)));
    }
    for (String key : TOKENS) {
      if (!then.text(key).isEmpty()) {
        tokens.put(then.text(key), now.text(key));
      }
    }
    if (then.has("WHEN")) {
      raceTimes.put(TagValues.epoch(then.text("WHEN")), TagValues.epoch(now.text("WHEN")));
    }
  }

  /** Only the renewed values are written anew; every other byte goes as it was recorded. */
  @Override
  public Bits renew(Captured message, Part part) {
    Frame frame = (Frame) requireNonNull(part.value());
    StringBuilder body = new StringBuilder(frame.body());
    List<Tag> tags = new ArrayList<>(frame.fields().tags());
    Collections.reverse(tags);
    for (Tag tag : tags) {
      freshField(message.conversation(), tag).ifPresent(field -> overwrite(body, tag, field));
    }
    boolean fits = Frame.HEADER_BYTES + body.length() <= Frame.MAX_BYTES;
    return fits
        ? Bits.of(new Frame(frame.verb(), frame.code(), body.toString()).toBytes())
        : message.bits();
  }

  @Override
  public LiveConnection dial(Loop loop, Address server, BiConsumer<Side, byte[]> tap) {
    TappedLobbyConnection line = new TappedLobbyConnection(tap);
    loop.connectTcp(Address.ANY, server, line::connected, why -> line.closed());
    return line;
  }

  @Override
  public Protocol protocol() {
    return Protocol.TCP;
  }

  private Optional<TagWriter> freshField(Conversation connection, Tag tag) {
    String key = tag.key();
    return switch (key.toUpperCase(Locale.ROOT)) {
      case "PASS", "CHNG" ->
          Optional.ofNullable(keys.get(connection.number()))
              .flatMap(pair -> pair.recorded.decipher(tag.value()).map(pair.live::encipher))
              .map(password -> new TagWriter().text(key, password));
      case "LKEY", "AUTH" ->
          Optional.ofNullable(tokens.get(tag.value()))
              .map(token -> new TagWriter().text(key, token));
      case "WHEN" ->
          Optional.ofNullable(raceTimes.get(TagValues.epoch(tag.value())))
              .map(time -> new TagWriter().date(key, time));
      default -> Optional.empty();
    };
  }

  private static void overwrite(StringBuilder body, Tag tag, TagWriter field) {
    String written = field.record();
    int quote = body.charAt(tag.start() - 1) == '"' ? 1 : 0;
    body.replace(
        tag.start() - quote,
        tag.end() + quote,
        written.substring(tag.key().length() + 1, written.length() - 1));
  }

  private static TagFields tagsOf(Part part) {
    return ((Frame) requireNonNull(part.value())).fields();
  }
}
