package dsotool.emulator.ps2.race;

import dsotool.emulator.host.TierContext;
import dsotool.emulator.host.TierLog;
import dsotool.emulator.ps2.room.LobbyPlayer;
import dsotool.emulator.ps2.room.RoomRegistry;
import dsotool.emulator.ps2.room.StatLines;
import dsotool.emulator.ps2.saved.DriverStat;
import dsotool.emulator.ps2.saved.Matches;
import dsotool.emulator.ps2.saved.Persona;
import dsotool.emulator.ps2.saved.Personas;
import dsotool.emulator.ps2.saved.RaceResult;
import dsotool.emulator.ps2.saved.Standing;
import dsotool.emulator.ps2.saved.Standings;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagFields;
import dsotool.protocol.ps2.TagValues;
import dsotool.protocol.ps2.TagWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Answers the requests that report results and read records. */
public final class Rankings {
  private static final int MAX_ROWS = 100;

  private static final int MAX_NAME = 31;
  private static final int BOARD_CHANNEL = 5;
  private static final Set<Integer> TRACK_BOARDS = Set.of(33, 34);

  /** By {@code INDEX}, as another server has them. The game asks for each also with 16 added. */
  private static final Map<Integer, DriverStat> BOARDS =
      Map.of(
          1, DriverStat.WINS,
          2, DriverStat.WINS_OVER_TOP_100,
          4, DriverStat.RACE_WINS,
          5, DriverStat.TOP_TENS,
          7, DriverStat.LAPS,
          8, DriverStat.LAPS_LED,
          9, DriverStat.STARTS);

  private record Outcome(Matches.Verdict verdict, List<Standing> standings) {}

  private final TierLog log;
  private final RoomRegistry roomRegistry;
  private final Personas personas;
  private final Standings standings;
  private final Matches matches;

  public Rankings(TierContext context, RoomRegistry roomRegistry) {
    this.roomRegistry = roomRegistry;
    log = context.log();
    personas = new Personas(context.store(), context.calendar());
    standings = new Standings(context.store());
    matches = new Matches(context.store(), context.calendar());
  }

  /** Answers {@code rank}, always with success: the player can do nothing about a bad report. */
  public void report(Request request, LobbyPlayer reporter) {
    TagFields fields = request.fields();
    Persona persona = reporter.persona();
    RaceResult result =
        new RaceResult(
            fields.number("SET_RANKED") == 1,
            fields.number("SET_TRACKID"),
            drive(fields, 0),
            drive(fields, 1));
    request.withStoreRegardless(
        () ->
            new Outcome(
                matches.report(persona, TagValues.epoch(fields.text("WHEN")), result),
                Stream.of(result.first(), result.second())
                    .flatMap(drive -> find(drive.name(), DriverStat.POINTS).stream())
                    .toList()),
        outcome -> {
          request.reply();
          log.info(
              persona.name()
                  + "'s result: "
                  + outcome.verdict.name().toLowerCase(Locale.ROOT).replace('_', ' '));
          if (outcome.verdict == Matches.Verdict.COUNTED) {
            outcome.standings.forEach(
                newer ->
                    roomRegistry
                        .player(newer.persona().name())
                        .ifPresent(player -> player.setStanding(newer)));
          }
        });
  }

  /**
   * Answers {@code user}. An unknown name gets an empty record, as on a server that the game
   * accepts.
   */
  public void profile(Request request) {
    String name = request.required("PERS");
    request.withStore(
        () ->
            find(name, DriverStat.POINTS)
                .orElse(new Standing(new Persona(0, request.text("PERS", MAX_NAME)), 0, Map.of())),
        standing -> {
          TagWriter reply =
              new TagWriter()
                  .text("PERS", standing.persona().name())
                  .text("STAT", StatLines.full(standing))
                  .number("RANK", standing.rank());
          roomRegistry
              .player(name)
              .flatMap(LobbyPlayer::room)
              .ifPresent(room -> reply.text("ROOM", room.name()));
          request.reply(reply);
        });
  }

  /** Answers {@code snap}. The reply picks the list that the rows go to, so it comes first. */
  public void snapshot(Request request, LobbyPlayer reader) {
    TagFields fields = request.fields();
    int index = fields.number("INDEX");
    int channel = fields.number("CHAN");
    int start = Math.max(0, fields.number("START"));
    int count =
        Math.max(0, Math.min(fields.has("RANGE") ? fields.number("RANGE") : MAX_ROWS, MAX_ROWS));
    DriverStat stat = BOARDS.getOrDefault(index % 16, DriverStat.POINTS);
    String wanted = fields.text("FIND").isEmpty() ? reader.name() : fields.text("FIND");
    request.withStore(
        () -> {
          if (TRACK_BOARDS.contains(index)) {
            return trackRows(start, count);
          }
          Stream<Standing> drivers =
              channel == BOARD_CHANNEL
                  ? standings.board(stat, start, count).stream()
                  : find(wanted, stat).stream();
          return drivers
              .map(
                  each ->
                      row(
                          each.persona().name(),
                          each.rank(),
                          StatLines.points(each),
                          StatLines.full(each)))
              .toList();
        },
        rows -> {
          request.reply(
              new TagWriter()
                  .number("INDEX", index)
                  .number("CHAN", channel)
                  .number("START", start)
                  .number("RANGE", rows.size()));
          rows.forEach(reader.session()::send);
        });
  }

  private List<Frame> trackRows(int start, int count) {
    List<Frame> rows = new ArrayList<>();
    for (Standings.Track track : standings.popularTracks(start, count)) {
      rows.add(
          row(
              String.valueOf(track.id()),
              start + rows.size() + 1,
              0,
              Integer.toHexString(track.races())));
    }
    return rows;
  }

  private Optional<Standing> find(String name, DriverStat rankedBy) {
    return personas.named(name).map(persona -> standings.of(persona, rankedBy));
  }

  private static Frame row(String name, int rank, int points, String statistics) {
    return new TagWriter()
        .text("N", name)
        .number("R", rank)
        .number("P", points)
        .text("S", statistics)
        .frame("+snp");
  }

  private static RaceResult.Drive drive(TagFields fields, int seat) {
    return new RaceResult.Drive(
        fields.text("NAME" + seat),
        fields.number("STARTPOS" + seat),
        fields.number("FINISPOS" + seat),
        fields.number("LAPSCOMP" + seat),
        fields.number("LAPSLED" + seat),
        fields.number("DISCTIME" + seat) != 0,
        fields.number("DISQTIME" + seat) != 0);
  }
}
