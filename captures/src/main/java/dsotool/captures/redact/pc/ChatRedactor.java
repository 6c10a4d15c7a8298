package dsotool.captures.redact.pc;

import dsotool.captures.redact.Replacements;
import dsotool.protocol.pc.message.ChatLine;
import java.util.Optional;

/** Keeps a chat line's form. What a player typed can hold anything, so none of it is kept. */
final class ChatRedactor {
  private ChatRedactor() {}

  static Optional<String> nameIn(String text) {
    ChatLine line = ChatLine.parse(text).orElse(null);
    if (line instanceof ChatLine.Said said) {
      return Optional.of(said.sender());
    }
    if (line instanceof ChatLine.Whisper whisper) {
      return Optional.of(whisper.target());
    }
    return line instanceof ChatLine.Whispered heard
        ? Optional.of(heard.sender())
        : Optional.empty();
  }

  /** What the player typed. */
  static String wordsIn(String text) {
    ChatLine line = ChatLine.parse(text).orElse(null);
    if (line instanceof ChatLine.Say say) {
      return say.text();
    }
    if (line instanceof ChatLine.Said said) {
      return said.text();
    }
    return line instanceof ChatLine.Whisper whisper
        ? whisper.text()
        : line instanceof ChatLine.Whispered heard ? heard.text() : "";
  }

  static String redact(String text, Replacements replacements) {
    return ChatLine.parse(text)
        .map(line -> redact(line, replacements).toText())
        .orElse(struck(text));
  }

  private static ChatLine redact(ChatLine line, Replacements replacements) {
    if (line instanceof ChatLine.Say say) {
      return new ChatLine.Say(
          word(say.channel()), word(say.language()), say.type(), struck(say.text()));
    }
    if (line instanceof ChatLine.Said said) {
      return new ChatLine.Said(
          word(said.channel()),
          word(said.language()),
          replacements.name(said.sender()),
          said.type(),
          struck(said.text()));
    }
    if (line instanceof ChatLine.Whisper whisper) {
      return new ChatLine.Whisper(
          replacements.name(whisper.target()), whisper.type(), struck(whisper.text()));
    }
    if (line instanceof ChatLine.Whispered heard) {
      return new ChatLine.Whispered(
          replacements.name(heard.sender()), heard.type(), struck(heard.text()));
    }
    if (line instanceof ChatLine.Join join) {
      // After the kind of room comes the id of a guild or a group.
      int kind =
          join.room().matches("(?s)(Map|Region|Guild|Group)_.*") ? join.room().indexOf('_') + 1 : 0;
      return new ChatLine.Join(
          join.room().substring(0, kind) + struck(join.room().substring(kind)));
    }
    return new ChatLine.Leave(struck(((ChatLine.Leave) line).channel()));
  }

  private static String struck(String text) {
    return "x".repeat(text.length());
  }

  private static String word(String text) {
    return text.matches("map|region|guild|group|[a-z]{2}") ? text : struck(text);
  }
}
