package dsotool.emulator.console;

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

  public static Answer done(String line) {
    return new Answer(Outcome.DONE, List.of(line));
  }

  public static Answer failed(String line) {
    return new Answer(Outcome.FAILED, List.of(line));
  }

  /** A player is on one tier only, so what the others say about not having it is left out. */
  public static Answer merge(List<Answer> answers) {
    Outcome best = Collections.min(answers.stream().map(Answer::outcome).toList());
    return new Answer(
        best,
        answers.stream()
            .filter(answer -> answer.outcome == best)
            .flatMap(answer -> answer.lines.stream())
            .distinct()
            .toList());
  }
}
