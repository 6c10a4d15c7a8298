package dsotool.bench;

import dsotool.cli.io.LogSetup;
import java.io.IOException;

/** Runs the benchmark that is named. The exit status says whether its targets were met. */
public final class Bench {
  private Bench() {}

  public static void main(String[] args) throws IOException {
    System.setProperty(LogSetup.LEVEL, "warn");
    Scoreboard board = new Scoreboard();
    switch (args[0]) {
      case "raknet" -> EchoBench.run(board);
      case "world" -> WorldBench.run(board);
      case "geared" -> WorldBench.runGeared(board);
      case "quests" -> QuestBench.run(board);
      case "scale" -> WorldBench.runAtScale(board);
      case "crowd" -> CrowdBench.run(board, "crowd", CrowdBench.SPREAD);
      case "dense-crowd" -> CrowdBench.run(board, "dense crowd", CrowdBench.DENSE);
      case "square" -> ServedBench.square(board);
      case "maze" -> ServedBench.maze(board);
      case "lobby" -> LobbyBench.run(board);
      case "churn" -> ChurnBench.run(board);
      case "start" -> StartBench.run(board);
      default -> throw new IllegalArgumentException("there is no benchmark " + args[0]);
    }
    System.exit(board.exitStatus());
  }
}
