package dsotool.bot.pc;

import dsotool.bot.Violation;
import dsotool.net.Dialler;
import dsotool.protocol.Address;
import dsotool.protocol.pc.command.session.BuiltinChat;
import dsotool.protocol.pc.message.ChatHello;
import dsotool.protocol.pc.message.ChatLine;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.time.Scheduler;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** A client's connection to the chat tier. */
public final class ChatConnection {
  private static final int MAX_LINES = 100;

  private final Deque<ChatLine> lines = new ArrayDeque<>();
  private final TierConnection link;
  private boolean joined;
  private boolean ended;

  ChatConnection(
      Dialler dialler,
      Scheduler scheduler,
      Address server,
      Launch launch,
      int characterId,
      Consumer<Violation> onViolation) {
    link =
        new TierConnection(
            dialler,
            scheduler,
            server,
            launch.dialects(),
            new TierConnection.User() {
              @Override
              public void receive(Message message) {
                if (message instanceof Message.ServiceName) {
                  send(new ChatHello(characterId, launch.session().toBits()));
                } else if (message instanceof Message.Single single
                    && single.command().command() instanceof BuiltinChat chat) {
                  hear(
                      ChatLine.parse(chat.text())
                          .orElseThrow(() -> new Violation("a chat line is malformed")));
                }
              }

              @Override
              public void violated(Violation violation) {
                onViolation.accept(violation);
              }

              @Override
              public void ended(TierConnection unused, Ending ending) {
                ended = true;
              }
            });
  }

  public boolean hasJoined() {
    return joined;
  }

  public boolean hasEnded() {
    return ended;
  }

  /** The latest lines, the oldest first. */
  public List<ChatLine> lines() {
    return List.copyOf(lines);
  }

  public void type(ChatLine line) {
    send(new Message.Request(new BuiltinChat(line.toText())));
  }

  void close() {
    link.close();
  }

  private void send(Message message) {
    link.send(message);
  }

  private void hear(ChatLine line) {
    joined |= line instanceof ChatLine.Join;
    lines.add(line);
    if (lines.size() > MAX_LINES) {
      lines.remove();
    }
  }
}
