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

  static String redact(String text, Replacements standIns) {
    return ChatLine.parse(text).map(line -> redact(line, standIns).toText()).orElse(struck(text));
  }

  private static ChatLine redact(ChatLine line, Replacements standIns) {
    if (line instanceof ChatLine.Say say) {
      return new ChatLine.Say(say.channel(), say.language(), say.type(), struck(say.text()));
    }
    if (line instanceof ChatLine.Said said) {
      return new ChatLine.Said(
          said.channel(),
          said.language(),
          standIns.name(said.sender()),
          said.type(),
          struck(said.text()));
    }
    if (line instanceof ChatLine.Whisper whisper) {
      return new ChatLine.Whisper(
          standIns.name(whisper.target()), whisper.type(), struck(whisper.text()));
    }
    if (line instanceof ChatLine.Whispered heard) {
      return new ChatLine.Whispered(
          standIns.name(heard.sender()), heard.type(), struck(heard.text()));
    }
    if (line instanceof ChatLine.Join join) {
      // After the kind of room comes the id of a guild or a group.
      int kind = join.room().indexOf('_') + 1;
      return new ChatLine.Join(
          join.room().substring(0, kind) + struck(join.room().substring(kind)));
    }
    return new ChatLine.Leave(struck(((ChatLine.Leave) line).channel()));
  }

  private static String struck(String text) {
    return "x".repeat(text.length());
  }
}
