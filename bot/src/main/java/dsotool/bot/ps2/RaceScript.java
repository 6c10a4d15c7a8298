package dsotool.bot.ps2;

import dsotool.bot.Script;
import dsotool.bot.Violation;
import dsotool.bot.ps2.console.Console;
import dsotool.bot.ps2.console.Messenger;
import dsotool.bot.ps2.console.RaceStart;
import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.bot.ps2.console.Screen;
import dsotool.net.Loop;
import dsotool.net.PortException;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.RacePorts;
import dsotool.protocol.ps2.TagWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Two consoles sign in, meet, race and report, and check each step against the other's screen. */
public final class RaceScript {
  private static final Duration FRAME = Duration.ofMillis(10);
  private static final String RACE_SETTINGS = "w893m_a017l_g";
  private static final String GREETING = "Ready to race? 100% \"yes\": F=B";

  private static final String LETTER = "Good race!";
  private static final int DATAGRAMS = 10;
  private static final int LAPS = 5;

  /** Hashing a password takes the server a while, and a crowd takes turns. */
  private static final Duration SIGN_IN_PATIENCE = Duration.ofMinutes(2);

  /**
   * How it went.
   *
   * @param datagrams how many crossed; none if another program held the game's ports
   * @param hostWins by the leaderboard, afterwards
   */
  public record Report(
      String host,
      String guest,
      boolean relayed,
      int datagrams,
      int hostWins,
      @Nullable String problem) {}

  private final Loop loop;
  private final Console host;
  private final Console guest;
  private final RacePorts relayPorts;
  private final Consumer<String> narrator;
  private final Script script = new Script();
  private final List<RaceStart> sessions = new ArrayList<>();
  private final List<RaceLink> links = new ArrayList<>();
  private boolean relayed;
  private int datagrams;
  private int hostWins;

  private RaceScript(
      ConsoleFactory consoles, int pair, RacePorts relayPorts, Consumer<String> narrator) {
    this.relayPorts = relayPorts;
    this.narrator = narrator;
    loop = consoles.loop();
    host = consoles.console(2 * pair - 1);
    guest = consoles.console(2 * pair);
  }

  /** Plays one race, which the host wins. Pairs are numbered from 1. Call this from any thread. */
  public static CompletableFuture<Report> start(
      ConsoleFactory consoles, int pair, RacePorts relayPorts, Consumer<String> narrator) {
    return consoles.loop().call(() -> new RaceScript(consoles, pair, relayPorts, narrator).play());
  }

  private CompletableFuture<Report> play() {
    arrive();
    meet();
    challenge();
    race();
    report();
    return script
        .run(loop.scheduler(), FRAME, () -> host.trouble().or(guest::trouble))
        .thenApply(
            problem -> {
              links.forEach(RaceLink::close);
              host.switchOff();
              guest.switchOff();
              return new Report(
                  host.name(), guest.name(), relayed, datagrams, hostWins, problem.orElse(null));
            });
  }

  private void arrive() {
    script.until("sign in", SIGN_IN_PATIENCE, both(Console::signIn));
    script.then(
        () ->
            Stream.of(host, guest)
                .forEach(
                    each ->
                        narrator.accept(
                            each.name()
                                + (each.isNewcomer() ? " registers and signs in" : " signs in"))));
    script.until("join the buddy tier", both(Console::joinMessenger));
    await("add a buddy", () -> host.messenger().befriend(guest.name()));
    script.until("see the buddy online", () -> guestShows("CHAT"));
    readHostsWins();
    script.then(() -> hostWins = winsOnScreen());
  }

  private void meet() {
    String room = "C." + host.name();
    await("make a room", () -> host.createRoom(room, "", 2).thenApply(ReceivedFrame::expect));
    script.until(
        "see the room listed",
        () ->
            guest.screen().rooms().stream()
                .anyMatch(row -> row.name().equals(room) && !row.locked()));
    await(
        "join the room",
        () ->
            guest
                .move(room, "")
                .thenApply(reply -> reply.expect("IDENT", "NAME", "COUNT", "FLAGS")));
    script.until(
        "see each other",
        () ->
            host.screen().user(guest.name()).isPresent()
                && guest.screen().user(host.name()).isPresent());
    await("chat", () -> host.say(GREETING));
    script.until(
        "read the chat",
        () ->
            guest.screen().chat().contains(new Screen.ChatLine(host.name(), GREETING, Flags.NONE)));
    script.then(() -> narrator.accept("They meet in the room " + room + ", and chat"));
  }

  private void challenge() {
    await("challenge", () -> host.negotiate(guest.name(), RACE_SETTINGS));
    script.until("get the challenge", () -> heard(guest, host, RACE_SETTINGS));
    await("accept", () -> guest.negotiate(host.name(), "ACPT"));
    script.until("get the answer", () -> heard(host, guest, "ACPT"));
    await(
        "confirm",
        () ->
            CompletableFuture.allOf(
                host.commit(guest.name(), true), guest.commit(host.name(), false)));
    script.until(
        "get the start",
        () -> host.screen().session().isPresent() && guest.screen().session().isPresent());
    script.then(this::compareSessions);
  }

  private void race() {
    script.then(() -> Stream.of(host, guest).forEach(Console::leaveLobby));
    script.until("tell buddies of the race", both(each -> each.messenger().show("PASS")));
    script.until("see the buddy racing", () -> guestShows("PASS"));
    await("write to the buddy", () -> host.messenger().send(guest.name(), LETTER));
    script.then(this::openLinks);
    script.until(
        "trade datagrams",
        Duration.ofSeconds(10),
        () -> {
          IntSummaryStatistics come = links.stream().mapToInt(RaceLink::drive).summaryStatistics();
          datagrams = (int) come.getSum();
          return links.isEmpty() || come.getMin() >= DATAGRAMS;
        });
    script.then(
        () -> {
          Violation.unless(
              guest.messenger().letters().isEmpty(), () -> "a message came during the race");
          if (datagrams > 0) {
            narrator.accept(
                "They trade "
                    + datagrams
                    + " datagrams "
                    + (relayed ? "through the relay" : "directly"));
          }
        });
  }

  private void report() {
    script.until("sign in again", SIGN_IN_PATIENCE, both(Console::signIn));
    script.until(
        "report the result", both(each -> each.ask(result(each)).thenApply(ReceivedFrame::expect)));
    // In turn, so that the host's list is the same in every run and a replay can be compared.
    await("tell buddies that it is over", () -> host.messenger().show("CHAT"));
    await("tell buddies that it is over", () -> guest.messenger().show("CHAT"));
    script.until("see the buddy back", () -> guestShows("CHAT"));
    script.until(
        "get the held message",
        () -> guest.messenger().letters().contains(new Messenger.Letter(host.name(), LETTER)));
    readHostsWins();
    script.then(
        () -> {
          int before = hostWins;
          hostWins = winsOnScreen();
          Violation.unless(
              hostWins == before + 1,
              () -> "one win took the record from " + before + " to " + hostWins);
          Screen.BoardRow row = host.screen().board().orElseThrow().get(0);
          narrator.accept(
              "Both report the result. "
                  + row.name()
                  + " is number "
                  + row.rank()
                  + ", with "
                  + row.points()
                  + " points");
        });
  }

  private void compareSessions() {
    RaceStart hosts = host.screen().session().orElseThrow();
    RaceStart guests = guest.screen().session().orElseThrow();
    Violation.unless(
        hosts.isHost() && !guests.isHost(), () -> "the challenger is not the only host");
    Violation.unless(
        hosts.seed() == guests.seed()
            && hosts.when() == guests.when()
            && hosts.opponent().equals(guests.self())
            && guests.opponent().equals(hosts.self()),
        () -> "the two +ses describe different races");
    sessions.addAll(List.of(hosts, guests));
    // Only a relay is the same address for two players who have different ones.
    relayed =
        hosts.dialIp() == guests.dialIp()
            && host.screen().user(guest.name()).orElseThrow().ip()
                != guest.screen().user(host.name()).orElseThrow().ip();
    narrator.accept(
        host.name()
            + " challenges and "
            + guest.name()
            + " accepts; both get the seed "
            + hosts.seed());
  }

  private void openLinks() {
    try {
      links.add(
          new RaceLink(loop, host.identity().ip(), sessions.get(0), relayed ? relayPorts : null));
      links.add(
          new RaceLink(loop, guest.identity().ip(), sessions.get(1), relayed ? relayPorts : null));
    } catch (PortException e) {
      links.forEach(RaceLink::close);
      links.clear();
      narrator.accept("They trade no datagrams: the game's UDP ports are in use on this machine");
    }
  }

  private Frame result(Console reporter) {
    TagWriter fields =
        new TagWriter()
            .date("WHEN", sessions.get(0).when())
            .text("AUTH", "")
            .text("REPT", reporter.name());
    for (int seat = 0; seat < sessions.size(); seat++) {
      fields
          .text("NAME" + seat, sessions.get(seat).self())
          .number("STARTPOS" + seat, 2 - seat)
          .number("FINISPOS" + seat, 1 + seat)
          .number("LAPSCOMP" + seat, LAPS)
          .number("LAPSLED" + seat, seat == 0 ? LAPS : 0)
          .number("DISCTIME" + seat, 0)
          .number("DISQTIME" + seat, 0);
    }
    return fields
        .number("RACETIME", 240)
        .number("SET_TRACKID", 1)
        .number("SET_RANKED", 1)
        .frame("rank");
  }

  private void readHostsWins() {
    await("ask for the leaderboard", () -> host.lookUp(host.name()));
    script.until("read the leaderboard", () -> host.screen().board().isPresent());
  }

  /** Points stop at 8191, so the wins are what is checked. */
  private int winsOnScreen() {
    return host.screen().board().orElseThrow().stream().mapToInt(Screen.BoardRow::wins).sum();
  }

  private boolean guestShows(String state) {
    return host.messenger().presenceOf(guest.name()).equals(Optional.of(state));
  }

  private static boolean heard(Console reader, Console sender, String text) {
    return reader
        .screen()
        .chat()
        .contains(new Screen.ChatLine(sender.name(), text, Flags.PRIVATE | Flags.CHALLENGE));
  }

  private void await(String purpose, Supplier<CompletableFuture<?>> request) {
    script.until(purpose, new Awaited(request));
  }

  private Awaited both(Function<Console, CompletableFuture<?>> request) {
    return new Awaited(() -> CompletableFuture.allOf(request.apply(host), request.apply(guest)));
  }
}
