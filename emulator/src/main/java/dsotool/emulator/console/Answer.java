package dsotool.emulator.console;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What one tier or process says to a line of the operator's console. */
public record Answer(Outcome outcome, List<String> lines) {
  /** The most telling first. */
  public enum Outcome {
    DONE,
    /** The line is wrong. */
    MISTAKE,
    /** It is right, and there is nothing to show. */
    NOTHING,
    /** It is right, and could not be carried out here. */
    FAILED,
    UNKNOWN_COMMAND
  }

  public static Answer done(String text) {
    return new Answer(Outcome.DONE, List.of(text.split("\n", -1)));
  }

  public static Answer failed(String line) {
    return new Answer(Outcome.FAILED, List.of(line));
  }

  /** A player is on one tier only, so what the others say about not having it is left out. */
  public static Answer merge(List<Answer> answers) {
    Outcome best = Collections.min(answers.stream().map(Answer::outcome).toList());
    List<String> lines = new ArrayList<>();
    for (Answer answer : answers) {
      if (answer.outcome == best) {
        // One answer may repeat a line, but what another has said is not said again.
        lines.addAll(answer.lines.stream().filter(line -> !lines.contains(line)).toList());
      }
    }
    return new Answer(best, lines);
  }
}
