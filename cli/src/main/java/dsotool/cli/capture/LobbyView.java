package dsotool.cli.capture;

import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.instrument.pine.LobbyReader.Offline;
import dsotool.instrument.pine.LobbyReader.Online;
import dsotool.instrument.pine.LobbyReader.Snapshot;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints snapshots of the lobby object, whole or as changes. */
final class LobbyView {
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss.SSS").withZone(ZoneId.systemDefault());

  private final Output output;
  private @Nullable Snapshot last;

  LobbyView(Output output) {
    this.output = output;
  }

  void print(Online lobby) {
    if (output.json()) {
      output.printJson(facts(lobby));
    } else {
      output.table(
          facts(lobby).entrySet().stream()
              .map(fact -> List.of(fact.getKey(), text(fact.getValue())))
              .toList());
    }
  }

  void printChanges(Instant time, Snapshot now) {
    if (now.equals(last)) {
      return;
    }
    if (output.json()) {
      Map<String, @Nullable Object> line =
          Json.object("time", ChronoUnit.MICROS.between(Instant.EPOCH, time));
      line.putAll(facts(now));
      output.printJson(line);
    } else if (now instanceof Offline offline) {
      output.line(CLOCK.format(time) + "  waiting: " + offline.reason());
    } else if (last instanceof Online earlier) {
      Map<String, @Nullable Object> before = facts(earlier);
      facts(now)
          .forEach(
              (name, value) -> {
                if (!Objects.equals(value, before.get(name))) {
                  output.line(
                      "%s  %s: %s -> %s"
                          .formatted(
                              CLOCK.format(time), name, text(before.get(name)), text(value)));
                }
              });
    } else {
      print((Online) now);
    }
    last = now;
  }

  private static Map<String, @Nullable Object> facts(Snapshot snapshot) {
    if (!(snapshot instanceof Online lobby)) {
      return Json.object("online", false, "reason", ((Offline) snapshot).reason());
    }
    Map<String, @Nullable Object> facts =
        Json.object("online", true, "address", "0x%08X".formatted(lobby.address()));
    facts.put("paused", lobby.paused());
    facts.put("steady", lobby.steady());
    facts.putAll(lobby.fields());
    return facts;
  }

  private static String text(@Nullable Object value) {
    String text =
        value instanceof List<?> items
            ? items.stream().map(String::valueOf).collect(Collectors.joining(" "))
            : String.valueOf(value);
    return text.isEmpty() ? "-" : text;
  }
}
