package dsotool.emulator.ps2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.emulator.Server;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.ps2.Ps2TestServer;
import dsotool.emulator.testing.ps2.RawConsole;
import dsotool.net.Hosts;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.FrameSplitter;
import dsotool.protocol.ps2.PasswordCipher;
import dsotool.protocol.ps2.TagWriter;
import dsotool.testing.Vectors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Real sockets on loopback, driven by the JDK's own and by a retail client's recorded requests. */
class RealSocketsTest {
  private static final String VECTORS = "ps2-lobby.jsonl";

  /** Each request with the fields that the game reads of its reply. */
  private static final List<String> LOBBY_DIALOGUE =
      List.of(
          "auth-masked NAME ADDR PERSONAS MAIL SPAM",
          "pers PERS LKEY LAST",
          "sele-spaces MORE SLOTS",
          "sele-ranks MORE SLOTS",
          "news-0 BUDDY_URL BUDDY_PORT",
          "png-echo",
          "news-1",
          "move-join IDENT NAME COUNT FLAGS",
          "user PERS STAT",
          "challenge-offer",
          "challenge-withdraw",
          "room-create LIDENT LCOUNT",
          "move-leave IDENT NAME COUNT LIDENT LCOUNT",
          "snap CHAN RANGE");

  private static final List<String> BUDDY_DIALOGUE =
      List.of(
          "buddy-auth",
          "buddy-pset",
          "buddy-rget-buddies ID SIZE",
          "buddy-rget-blocked ID SIZE",
          "buddy-radd ID FUSR");

  enum Delivery {
    WHOLE,
    BYTE_BY_BYTE,
    ALL_IN_ONE_WRITE
  }

  @TempDir Path data;
  private final RealNetwork network = new RealNetwork();
  private final List<Socket> sockets = new ArrayList<>();
  private Server server;

  @BeforeEach
  void serve() {
    Hosting hosting =
        new Hosting(
            Hosting.onFreePorts(Tier.of(Game.PS2)).ports(),
            Ps2TestServer.ip("127.0.0.2"),
            "127.0.0.2",
            Ps2TestServer.ip("127.0.0.2"),
            0);
    server = Ps2TestServer.start(network, hosting, data, Ps2TestServer.QUICK);
  }

  @AfterEach
  void stop() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    server.close();
    network.close();
  }

  @ParameterizedTest
  @EnumSource
  void theRetailClientsRequestsGetEveryFieldThatItReads(Delivery delivery) throws IOException {
    player("DriverA");
    player("DriverA2");
    ReceivedFrame referral =
        play(dial(Tier.DIRECTORY), delivery, List.of("dir ADDR PORT SESS MASK"), Map.of())
            .get("dir");
    assertThat(new Address(referral.address("ADDR"), referral.number("PORT")))
        .hasToString("127.0.0.2:" + server.address(Tier.LOBBY).port());

    Socket lobby = dial(Tier.LOBBY);
    PasswordCipher cipher =
        new PasswordCipher(
            play(lobby, delivery, List.of("addr", "skey SKEY"), Map.of())
                .get("skey")
                .binary("SKEY"));
    for (String unchanged : List.of("nascar-auth-masked", "nascar-auth-negative-mask")) {
      lobby.getOutputStream().write(Vectors.bytes(VECTORS, unchanged));
      assertThat(reply(lobby)).hasToString("authpass");
    }
    String password =
        new TagWriter().text("PASS", cipher.encipher(Ps2TestServer.PASSWORD)).record();
    Map<String, ReceivedFrame> replies =
        play(
            lobby,
            delivery,
            LOBBY_DIALOGUE,
            Map.of("PASS=$11223344\n", password, "NAME=East", "NAME=E.East"));
    ReceivedFrame news = replies.get("news-0");
    assertThat(news.code() + replies.get("news-1").code()).isEqualTo("new0new1");
    assertThat(replies.get("news-1").body()).startsWith(Ps2Settings.DEFAULT.news().get(0));
    assertThat(new Address(news.address("BUDDY_URL"), news.number("BUDDY_PORT")))
        .hasToString("127.0.0.2:" + server.address(Tier.BUDDY).port());

    String key = "LKEY=" + replies.get("pers").text("LKEY", 54);
    assertThat(
            play(dial(Tier.BUDDY), delivery, BUDDY_DIALOGUE, Map.of("LKEY=$0", key))
                .get("buddy-radd")
                .number("ID"))
        .isEqualTo(101);
  }

  @Test
  void garbageAndAStalledReaderLoseTheirLinesAlone() throws IOException {
    Socket anna = player("anna");
    Socket garbler = dial(Tier.LOBBY);
    garbler.getOutputStream().write("GET / HTTP/1.1\r\n\r\n".getBytes(ISO_8859_1));
    assertThat(garbler.getInputStream().read()).isEqualTo(-1);

    player("stalled");
    List<Socket> speakers = new ArrayList<>();
    String code = "";
    // Each may say ten lines at once; the system's own buffers have to fill first.
    while (code.isEmpty() && speakers.size() < 150) {
      speakers.add(player("pal" + speakers.size()));
      for (int line = 0; line < 10; line++) {
        code =
            ask(
                    speakers.get(speakers.size() - 1),
                    "mesg",
                    "PRIV",
                    "stalled",
                    "TEXT",
                    "%".repeat(255))
                .code();
      }
    }
    assertThat(code).isEqualTo("uusr");
    assertThat(ask(anna, "move", "NAME", "E.East").code()).isEmpty();
  }

  @Test
  void tenThousandConnectionsLeaveNothingBehind() throws IOException {
    player("anna");
    for (int n = 0; n < 10_000; n++) {
      try (Socket socket = new Socket("127.0.0.2", server.address(Tier.LOBBY).port())) {
        socket.setSoLinger(true, 0);
        socket.setSoTimeout(20_000);
        ask(socket, "addr");
      }
    }
    network.runUntil(() -> liveLines() == 1, Duration.ofSeconds(10));
    assertThat(liveLines()).as("anna's alone").isEqualTo(1);
  }

  /** By the JVM's own count of reachable objects. */
  private static int liveLines() {
    try {
      Object histogram =
          ManagementFactory.getPlatformMBeanServer()
              .invoke(
                  new ObjectName("com.sun.management:type=DiagnosticCommand"),
                  "gcClassHistogram",
                  new Object[] {null},
                  new String[] {String[].class.getName()});
      Matcher row =
          Pattern.compile("(\\d+) +\\d+ +dsotool\\.net\\.real\\.RealTcpConnection\\s")
              .matcher(histogram.toString());
      return row.find() ? Integer.parseInt(row.group(1)) : 0;
    } catch (JMException e) {
      throw new AssertionError(e);
    }
  }

  private Map<String, ReceivedFrame> play(
      Socket socket, Delivery delivery, List<String> dialogue, Map<String, String> substitutes)
      throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Map<String, ReceivedFrame> replies = new HashMap<>();
    for (String step : dialogue) {
      byte[] request = recorded(step, substitutes).toBytes();
      switch (delivery) {
        case WHOLE -> socket.getOutputStream().write(request);
        case ALL_IN_ONE_WRITE -> all.write(request);
        case BYTE_BY_BYTE -> {
          for (byte each : request) {
            socket.getOutputStream().write(each);
          }
        }
      }
    }
    all.writeTo(socket.getOutputStream());
    for (String step : dialogue.stream().filter(each -> !each.equals("png-echo")).toList()) {
      List<String> words = List.of(step.split(" "));
      ReceivedFrame reply = reply(socket);
      assertThat(reply.verb()).isEqualTo(recorded(step, Map.of()).verb());
      assertThat(reply.code()).as(step).matches("|new\\d");
      assertThat(words.subList(1, words.size())).allMatch(reply::has);
      replies.put(words.get(0), reply);
    }
    return replies;
  }

  private static Frame recorded(String step, Map<String, String> substitutes) {
    Frame frame = frameOf(Vectors.bytes(VECTORS, "nascar-" + step.split(" ", 2)[0]));
    String body = frame.body();
    for (Map.Entry<String, String> substitute : substitutes.entrySet()) {
      body = body.replace(substitute.getKey(), substitute.getValue());
    }
    return new Frame(frame.verb(), frame.code(), body);
  }

  private Socket player(String name) throws IOException {
    Socket socket = dial(Tier.LOBBY);
    String password =
        new PasswordCipher(ask(socket, "skey").binary("SKEY")).encipher(Ps2TestServer.PASSWORD);
    for (String verb : List.of("acct", "auth", "cper", "pers")) {
      ask(socket, verb, "NAME", name, "PERS", name, "PASS", password).expect();
    }
    return socket;
  }

  private Socket dial(Tier tier) throws IOException {
    Socket socket = new Socket();
    sockets.add(socket);
    socket.setTcpNoDelay(true);
    socket.setReceiveBufferSize(8192);
    socket.setSoTimeout(20_000);
    socket.connect(Hosts.toSocket(server.address(tier)));
    return socket;
  }

  private static ReceivedFrame ask(Socket socket, String verb, Object... fields)
      throws IOException {
    socket.getOutputStream().write(RawConsole.frame(verb, fields).toBytes());
    return reply(socket);
  }

  /** The next frame that is no push. */
  private static ReceivedFrame reply(Socket socket) throws IOException {
    byte[] header = socket.getInputStream().readNBytes(Frame.HEADER_BYTES);
    byte[] bytes = Arrays.copyOf(header, ByteBuffer.wrap(header).getInt(8));
    socket.getInputStream().readNBytes(bytes, header.length, bytes.length - header.length);
    Frame frame = frameOf(bytes);
    return frame.verb().matches("\\+...|~png|PING|ROST|PGET")
        ? reply(socket)
        : ReceivedFrame.of(frame);
  }

  private static Frame frameOf(byte[] bytes) {
    FrameSplitter splitter = new FrameSplitter();
    splitter.append(bytes);
    return splitter.next().orElseThrow();
  }
}
