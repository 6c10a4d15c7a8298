package dsotool.cli.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.DataOption;
import dsotool.emulator.ServerStatus;
import dsotool.emulator.console.Answer;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Types a line on the console of every server that runs on a data folder. */
@Command(
    name = "admin",
    description = "Send a console command to the running servers, or ask for their status.",
    footer = {
      "%n'admin help' lists the commands. Examples:",
      "  dso-tool admin status",
      "  dso-tool admin say Restarting in five minutes",
      "  dso-tool admin mute \"Ann Lee\" 30",
      "  dso-tool admin reload --config server.toml"
    })
public final class AdminCommand implements Callable<Integer> {
  /** How many words of these commands are single arguments. The rest is free text. */
  private static final Map<String, Integer> WORDS_BEFORE_TEXT = Map.of("say", 1, "send", 2);

  @Parameters(
      arity = "1..*",
      paramLabel = "COMMAND",
      description = "The command and its arguments.")
  List<String> words = List.of();

  @Mixin DataOption data;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    String line = line();
    List<AdminClient> servers = AdminClient.serversOn(data.folder());
    if (servers.isEmpty()) {
      throw CommandFailure.failed(
          "no server is running on " + data.folder() + ". Give the server's --data or --config.");
    }
    List<AdminReply> replies = servers.stream().map(server -> server.ask(line)).toList();
    List<ServerStatus> statuses =
        replies.stream().flatMap(reply -> Stream.ofNullable(reply.status())).toList();
    Answer answer =
        statuses.isEmpty()
            ? Answer.merge(replies.stream().map(AdminReply::answer).toList())
            : new Answer(
                Answer.Outcome.DONE,
                statuses.stream().flatMap(each -> each.lines().stream()).toList());
    int status =
        switch (answer.outcome()) {
          case DONE, NOTHING -> Exit.DONE;
          case FAILED -> Exit.FAILED;
          case MISTAKE, UNKNOWN_COMMAND -> Exit.BAD_INPUT;
        };
    if (output.json()) {
      Map<String, @Nullable Object> json =
          Json.object("ok", status == Exit.DONE, "lines", answer.lines());
      if (!statuses.isEmpty()) {
        json.put("servers", statuses);
      }
      output.printJson(json);
    } else {
      answer.lines().forEach(status == Exit.DONE ? output::line : output::note);
    }
    return status;
  }

  /** The shell has taken the quotes off. One word alone is a whole line. */
  private String line() {
    int single =
        WORDS_BEFORE_TEXT.getOrDefault(words.get(0).toLowerCase(Locale.ROOT), words.size());
    String line =
        IntStream.range(0, words.size())
            .mapToObj(
                i ->
                    i > 0 && i < single && words.get(i).contains(" ")
                        ? '"' + words.get(i) + '"'
                        : words.get(i))
            .collect(Collectors.joining(" "));
    if (line.isBlank()
        || line.contains("\n")
        || line.getBytes(UTF_8).length > AdminListener.MAX_LINE_BYTES) {
      throw CommandFailure.badInput(
          "a command is one line, of "
              + (AdminListener.MAX_LINE_BYTES >> 10)
              + " KiB at most. See: dso-tool admin help");
    }
    return line;
  }
}
