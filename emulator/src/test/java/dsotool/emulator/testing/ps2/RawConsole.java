package dsotool.emulator.testing.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.net.TcpConnection;
import dsotool.net.TcpReceiver;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.FrameSplitter;
import dsotool.protocol.ps2.PasswordCipher;
import dsotool.protocol.ps2.TagWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A connection that sends whatever a test wants, and reads what comes as the game would. */
public final class RawConsole implements TcpReceiver {
  private final SimulatedNetwork network;
  private final FrameSplitter splitter = new FrameSplitter();
  private final List<ReceivedFrame> inbox = new ArrayList<>();
  public TcpConnection connection;
  public PasswordCipher cipher;
  public String name;
  public String key;
  public boolean echoes = true;
  public boolean closed;

  public RawConsole(SimulatedNetwork network, int ip, Address server) {
    this.network = network;
    network.connectTcp(
        ip,
        server,
        opened -> {
          connection = opened;
          return this;
        },
        reason -> closed = true);
    network.runUntil(() -> connection != null, Duration.ofSeconds(1));
  }

  public static Frame frame(String verb, Object... keysAndValues) {
    TagWriter fields = new TagWriter();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      fields.text((String) keysAndValues[i], String.valueOf(keysAndValues[i + 1]));
    }
    return fields.frame(verb);
  }

  public RawConsole withKey() {
    cipher = new PasswordCipher(ok("skey").binary("SKEY"));
    return this;
  }

  /** Makes the account and the persona if they are new. */
  public RawConsole playAs(String persona) {
    withPassword("acct", persona, Ps2TestServer.PASSWORD);
    withPassword("auth", persona, Ps2TestServer.PASSWORD).expect();
    ask("cper", "PERS", persona);
    ReceivedFrame chosen = ok("pers", "PERS", persona);
    name = chosen.text("PERS", 12);
    key = chosen.text("LKEY", 49);
    return this;
  }

  public ReceivedFrame withPassword(String verb, String account, String password) {
    return ask(verb, "NAME", account, "PASS", cipher.encipher(password));
  }

  public void send(String verb, Object... keysAndValues) {
    connection.send(frame(verb, keysAndValues).toBytes());
  }

  public ReceivedFrame ask(String verb, Object... keysAndValues) {
    send(verb, keysAndValues);
    network.runUntil(
        () -> inbox.stream().anyMatch(each -> each.verb().equals(verb)), Duration.ofSeconds(40));
    return only(verb);
  }

  public ReceivedFrame ok(String verb, Object... keysAndValues) {
    return ask(verb, keysAndValues).expect();
  }

  public String codeOf(String verb, Object... keysAndValues) {
    return ask(verb, keysAndValues).code();
  }

  /** Takes all frames of this verb out of the inbox, once those under way have arrived. */
  public List<ReceivedFrame> take(String verb) {
    network.runFor(Duration.ofMillis(5));
    List<ReceivedFrame> found = inbox.stream().filter(each -> each.verb().equals(verb)).toList();
    inbox.removeAll(found);
    return found;
  }

  /** These fields of each such frame, joined by spaces. */
  public List<String> take(String verb, String... keys) {
    return take(verb).stream()
        .map(
            each ->
                Stream.of(keys).map(one -> each.text(one, 999)).collect(Collectors.joining(" ")))
        .toList();
  }

  public ReceivedFrame only(String verb) {
    List<ReceivedFrame> found = take(verb);
    assertThat(found).as(verb).hasSize(1);
    return found.get(0);
  }

  public List<String> verbs() {
    return inbox.stream().map(ReceivedFrame::verb).toList();
  }

  public void hangUp() {
    connection.close();
    network.runFor(Duration.ofMillis(5));
  }

  @Override
  public void received(byte[] bytes) {
    splitter.append(bytes);
    for (Optional<Frame> next = splitter.next(); next.isPresent(); next = splitter.next()) {
      inbox.add(ReceivedFrame.of(next.get()));
      if (echoes && List.of("~png", "PING").contains(next.get().verb())) {
        connection.send(next.get().toBytes());
      }
    }
  }

  @Override
  public void closed() {
    closed = true;
  }
}
