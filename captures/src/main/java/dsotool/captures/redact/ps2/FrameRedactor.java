package dsotool.captures.redact.ps2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.captures.ps2.LobbyGrammar;
import dsotool.captures.redact.KnownNames;
import dsotool.captures.redact.Losses;
import dsotool.captures.redact.Replacements;
import dsotool.captures.secret.Secrets;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Reading;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagFields;
import dsotool.protocol.ps2.TagPrivacy;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Overwrites a frame's personal and secret values byte for byte, escapes included. */
public record FrameRedactor(
    Replacements replacements, KnownNames known, Secrets secrets, Losses losses) {
  /** Typed by a player, so they can hold anything. {@code text} is text without a key. */
  private static final Set<String> FREE_TEXT =
      Set.of(
          "TEXT", "BODY", "DESC", "T", "MAIL", "PMAIL", "BORN", "GEND", "GROUP", "X", "STAT",
          "PROD");

  /**
   * All that a public field is known to hold: numbers, lists of them, flags, the game's own names.
   */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(?!.*\\d{11})[-\\d"
              + " ./:]*|(?!.*\\p{XDigit}{9})[-\\p{XDigit}]*,[-,\\p{XDigit}]*|\\$?\\p{XDigit}{1,8}|[@A-Z0-3]{1,6}|[a-z]{2}|cso|NASCAR(-PS2-)?(2004)?|BASLUS-\\d{5}|PS2/XXX-\\w{3}"
              + " [ \\d]\\d \\d{4}");

  private static final Pattern PLAIN_KEY = Pattern.compile("[A-Z][A-Z0-9_]{0,11}");

  /** Race settings and the answers to them, which no player types. */
  private static final Pattern CHALLENGE = Pattern.compile("ACPT|DECL|BLOC|[0-9a-z]+(_[0-9a-z]+)+");

  /** One name of a list, without a room's category before it or a messenger's resource after it. */
  private static final Pattern NAME =
      Pattern.compile("(?:^|,)\"?(?:[EWBC]\\.)?+([^,\"]+?)(?=/cso/|[,\"]|$)");

  private static final String USUAL_SEPARATORS = "\0\t\n\r";

  /** The first pass. */
  public void learn(Captured message, Part part) {
    for (Field tag : LobbyGrammar.tagsOf(part)) {
      if (tag.privacy() == Privacy.PERSONAL
          && tag.meaning() == Meaning.PLAIN
          && !FREE_TEXT.contains(keyOf(tag))) {
        NAME.matcher(rawOf(message, tag)).results().forEach(name -> known.addName(name.group(1)));
      }
    }
  }

  public Bits redact(Captured message) {
    Reading reading = message.read();
    Part part = reading.parts().get(0);
    Frame frame = LobbyGrammar.frameOf(message.bits());
    TagFields fields = frame.fields();
    boolean isChallenge =
        (Flags.parse(fields.text("ATTR") + fields.text("F")) & Flags.CHALLENGE) != 0;
    BitEdits edits = new BitEdits(message.bits());
    Captured swept = message.with(secrets.mask(message.bits(), reading));
    blankStrayBytes(frame.body(), edits);
    for (Field tag : LobbyGrammar.tagsOf(part)) {
      String raw = rawOf(message, tag);
      if (!TagPrivacy.knows(keyOf(tag))) {
        strikeOddKey(frame.body(), tag, edits);
        // The digit, since a zero byte would end the frame's text.
        edits.put(tag.offset(), Bits.of("0".repeat(raw.length()).getBytes(ISO_8859_1)));
        losses.blank(tag.width());
        continue;
      }
      boolean isSettings =
          isChallenge && FREE_TEXT.contains(keyOf(tag)) && CHALLENGE.matcher(raw).matches();
      String standIn =
          !raw.equals(rawOf(swept, tag))
              ? "x".repeat(raw.length())
              : isSettings ? known.sweep(raw) : standInFor(tag, raw);
      if (!standIn.equals(raw)) {
        edits.put(tag.offset(), Bits.of(standIn.getBytes(ISO_8859_1)));
        losses.replace();
      }
    }
    return edits.toBits();
  }

  /** A control byte belongs to no value, and a NUL parts two values just as well. */
  private void blankStrayBytes(String body, BitEdits edits) {
    for (int at = 0; at < body.length(); at++) {
      if (body.charAt(at) < ' ' && USUAL_SEPARATORS.indexOf(body.charAt(at)) < 0) {
        int start = (Frame.HEADER_BYTES + at) * Byte.SIZE;
        edits.blank(start, start + Byte.SIZE);
        losses.blank(Byte.SIZE);
      }
    }
  }

  /** A word of a player's text that ends in an equals sign looks like a key. */
  private void strikeOddKey(String body, Field tag, BitEdits edits) {
    String key = tag.name().replaceFirst("#\\d+$", "");
    if (!PLAIN_KEY.matcher(key).matches()) {
      int at =
          body.lastIndexOf(
              key + "=", tag.offset() / Byte.SIZE - Frame.HEADER_BYTES - key.length() - 1);
      edits.put(
          (Frame.HEADER_BYTES + at) * Byte.SIZE,
          Bits.of("X".repeat(key.length()).getBytes(ISO_8859_1)));
    }
  }

  private String standInFor(Field tag, String raw) {
    if (tag.privacy() == Privacy.PUBLIC) {
      return HARMLESS.matcher(raw).matches()
          ? replacements.addressesIn(raw)
          : "x".repeat(raw.length());
    }
    if (tag.privacy() == Privacy.PERSONAL && FREE_TEXT.contains(keyOf(tag))) {
      return "x".repeat(raw.length());
    }
    // The first character says what form a key, a MAC or a password has.
    if (raw.startsWith("$") || raw.startsWith("~")) {
      return raw.charAt(0) + replacements.hexDigits(raw.substring(1));
    }
    if (tag.privacy() == Privacy.SECRET) {
      return replacements.hexDigits(raw);
    }
    // A challenge to * cancels one.
    return tag.meaning() == Meaning.ENDPOINT
        ? replacements.endpoint(raw)
        : raw.equals("*") ? raw : namesIn(raw);
  }

  /** Whatever is neither a name nor a known part of the form around one is struck out. */
  private String namesIn(String raw) {
    StringBuilder replaced = new StringBuilder(raw.replaceAll("[^,\"]", "x"));
    Matcher name = NAME.matcher(raw);
    while (name.find()) {
      replaced.replace(
          name.start(),
          name.end(),
          raw.substring(name.start(), name.start(1)) + replacements.name(name.group(1)));
    }
    int resource = raw.indexOf("/cso/");
    return resource < 0
        ? replaced.toString()
        : replaced.substring(0, resource)
            + (raw.endsWith("/cso/nascar-ps2-2004") && raw.lastIndexOf("/cso/") == resource
                ? raw.substring(resource)
                : "x".repeat(raw.length() - resource));
  }

  private static String keyOf(Field tag) {
    return tag.name().replaceFirst("#\\d+$", "").toUpperCase(Locale.ROOT);
  }

  private static String rawOf(Captured message, Field tag) {
    return new String(
        BitEdits.slice(message.bits(), tag.offset(), tag.width()).toByteArray(), ISO_8859_1);
  }
}
