package dsotool.ids.pc.testing;

import static java.util.stream.Collectors.joining;

import dsotool.protocol.wire.Bits;
import dsotool.testing.Judges;
import dsotool.testing.Project;
import dsotool.testing.clients.Sources;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code runner.c}, which maps a {@link DecoderClient} and runs its code on messages. */
public final class Runner {
  private static @Nullable Path program;

  private Runner() {}

  /** It takes the client's path, and reads {@link #input} from a second path or from stdin. */
  public static synchronized Path program() {
    Project.require(
        System.getProperty("os.name").equals("Linux")
            && System.getProperty("os.arch").equals("amd64"),
        "Linux on x64");
    if (program == null) {
      Path source = Scratch.write(".c", Sources.beside(Runner.class, "runner.c").get("runner.c"));
      Path built = Scratch.FOLDER.resolve("runner");
      Judges.run(Judges.program("clang"), "-O1", source.toString(), "-o", built.toString());
      program = built;
    }
    return program;
  }

  public static String input(List<Bits> messages) {
    return messages.stream()
        .map(message -> message.toHex() + " " + message.length() + "\n")
        .collect(joining());
  }

  public static List<Verdict> verdicts(String output) {
    return output
        .lines()
        .map(line -> line.split(" ", 2))
        .map(words -> new Verdict(Verdict.Outcome.valueOf(words[0]), Integer.parseInt(words[1])))
        .toList();
  }

  static List<Verdict> run(Path client, List<Bits> messages) {
    Path input = Scratch.write(".txt", input(messages));
    return verdicts(Judges.run(program().toString(), client.toString(), input.toString()));
  }
}
