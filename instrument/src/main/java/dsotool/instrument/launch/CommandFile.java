package dsotool.instrument.launch;

import dsotool.instrument.InstrumentException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** A saved command line of the client. No error quotes it, since it holds credentials. */
public final class CommandFile {
  /** These tie the client to a launcher that is no longer there, or hide the terminal. */
  private static final Set<String> DROPPED =
      Set.of("-parentwindow", "-receiverwindow", "-fullscreen");

  /** What PowerShell, wmic and the like put above or before the command line. */
  private static final Pattern HEADING =
      Pattern.compile("(?i)CommandLine|-{3,}|@?echo off|(#|::|rem ).*|");

  private static final Pattern LABEL = Pattern.compile("(?i)^(\\[FULL]|CommandLine\\s*[:=]|&)\\s*");

  /** The most that Windows can start a program with. */
  private static final int MAX_CHARACTERS = 32_767;

  private CommandFile() {}

  /** {@code name} is for error messages. */
  public static ClientCommand parse(String name, String text) {
    List<String> words =
        WindowsWords.split(oneLine(name, text))
            .orElseThrow(() -> refused(name, "has a quote that is never closed"));
    int programWords = programWords(words);
    String program = programWords == 0 ? null : String.join(" ", words.subList(0, programWords));
    return new ClientCommand(program, words.subList(programWords, words.size())).without(DROPPED);
  }

  private static String oneLine(String name, String text) {
    List<String> lines =
        text.replaceAll("[\\^`]\\n", " ")
            .lines()
            .map(String::strip)
            .filter(line -> !HEADING.matcher(line).matches())
            .toList();
    if (lines.isEmpty()) {
      throw refused(name, "holds no command line");
    }
    // A console breaks a long line in mid-word, and nothing tells that from a break at a space.
    if (!lines.stream().skip(1).allMatch(ClientCommand::isFlag)) {
      throw refused(name, "holds several command lines, or one that was wrapped");
    }
    String line = LABEL.matcher(String.join(" ", lines)).replaceFirst("");
    if (line.length() > MAX_CHARACTERS || line.indexOf('\0') >= 0) {
      throw refused(name, "is not a command line");
    }
    if (line.endsWith("...") || line.endsWith("…")) {
      throw refused(name, "was cut short by the console");
    }
    return line;
  }

  /** Windows lets a program's path have spaces and no quotes. */
  private static int programWords(List<String> words) {
    List<String> beforeFlags =
        words.stream().takeWhile(word -> !ClientCommand.isFlag(word)).toList();
    for (int i = 0; i < beforeFlags.size(); i++) {
      if (beforeFlags.get(i).toLowerCase(Locale.ROOT).endsWith(".exe")) {
        return i + 1;
      }
    }
    return Math.min(1, beforeFlags.size());
  }

  private static InstrumentException refused(String name, String fault) {
    return new InstrumentException(
        name
            + " "
            + fault
            + ". Save it again with: dso-tool capture --attach NAME --show-args -o FILE");
  }
}
