package dsotool.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.db.map.Point;
import dsotool.files.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Servers and bots as a user starts them, each through {@code ./dso-tool}. */
final class ServedBench {
  private static final Duration WARM_UP = Duration.ofSeconds(45);

  /** As long as a server remembers its ticks. */
  private static final Duration MEASURED = Duration.ofMinutes(1);

  private static final int MAZE_PLAYERS = 40;

  private final Path folder;

  private ServedBench(Path folder) {
    this.folder = folder;
  }

  static void square(Scoreboard board) throws IOException {
    for (int players : List.of(400, 1000)) {
      String name = "square: " + players + " players, ";
      try (TemporaryFolder scratch = TemporaryFolder.create()) {
        ServedBench bench = new ServedBench(scratch.path());
        try (Child server = bench.serve("--sample", "--map", "s02_lantern_hub");
            Child bots = bench.bots(server, players)) {
          Pause.of(WARM_UP);
          Duration before = server.cpu();
          Pause.of(MEASURED);
          double percent =
              100.0 * (double) server.cpu().minus(before).toNanos() / (double) MEASURED.toNanos();
          if (players == 400) {
            board.atMost(name + "the server's share of a core", percent, "%", 30);
          } else {
            board.figure(name + "the server's share of a core", percent, "%");
          }
          board.atMost(name + "dropped or found a fault", failures(bots), "", 0);
        }
      }
    }
  }

  static void maze(Scoreboard board) throws IOException {
    try (TemporaryFolder scratch = TemporaryFolder.create()) {
      ServedBench bench = new ServedBench(scratch.path());
      Maze maze = new Maze();
      String client = maze.writeClient(scratch.path()).toString();
      String world = maze.writeWorld(scratch.path(), 768).toString();
      try (Child server =
              bench.serve(
                  "--client",
                  client,
                  "--world",
                  world,
                  "--mob-patrol=4",
                  "--mob-health=150",
                  "--creature-damage=1",
                  "--console",
                  "-v");
          Child bots = bench.bots(server, MAZE_PLAYERS, "--client", client)) {
        Pause.of(Duration.ofSeconds(15));
        for (int number = 1; number <= MAZE_PLAYERS; number++) {
          Point room = maze.room(number, MAZE_PLAYERS);
          server.type("teleport Bot" + number + " " + room.x() + " 0 " + room.z());
        }
        Pause.of(WARM_UP.minusSeconds(15).plus(MEASURED));
        JsonNode ticks;
        try (Child admin = new Child(bench.tool("admin", "status", "--json"))) {
          ticks = new ObjectMapper().readTree(admin.await("")).findParent("p95Millis");
        }
        Matcher ready =
            Pattern.compile("is ready in (\\d+) ms").matcher(Files.readString(bench.log()));
        board.figure("maze: triangles", maze.triangles(), "");
        board.atMost(
            "maze: the map is ready in",
            ready.find() ? Double.parseDouble(ready.group(1)) : Double.NaN,
            "ms",
            200);
        board.figure(
            "maze: 40 players, 768 creatures, mean tick",
            ticks.path("meanMillis").asDouble(),
            "ms");
        board.atMost(
            "maze: 40 players, 768 creatures, p95 tick",
            ticks.path("p95Millis").asDouble(),
            "ms",
            2);
        board.atMost("maze: bots that were dropped or found a fault", failures(bots), "", 0);
      }
    }
  }

  private Child serve(String... flags) throws IOException {
    List<String> words =
        tool(
            "serve",
            "--tier=pc",
            "--login-port=0",
            "--character-port=0",
            "--map-port=0",
            "--chat-port=0",
            "--map-threads=1");
    words.addAll(List.of(flags));
    return new Child(words, ProcessBuilder.Redirect.to(log().toFile()));
  }

  private Child bots(Child server, int count, String... flags) throws IOException {
    String login = server.await("ready login=").split(" ", 2)[0];
    List<String> words =
        tool(
            "bot",
            "pc",
            "--json",
            "--server",
            login,
            "--count=" + count,
            "--seconds=" + WARM_UP.plus(MEASURED).plusSeconds(5).toSeconds());
    words.addAll(List.of(flags));
    return new Child(words);
  }

  /** Waits for the bots' end. */
  private static int failures(Child bots) throws IOException {
    return (int)
        new ObjectMapper()
            .readTree(bots.await("")).findValues("problem").stream()
                .filter(value -> !value.isNull())
                .count();
  }

  private List<String> tool(String... words) {
    List<String> command = new ArrayList<>(List.of("./dso-tool"));
    command.addAll(List.of(words));
    command.addAll(List.of("--data", folder.resolve("data").toString()));
    return command;
  }

  private Path log() {
    return folder.resolve("server.log");
  }
}
