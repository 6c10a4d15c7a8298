package dsotool.captures.encode;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dsotool.protocol.Side;
import dsotool.protocol.pc.Assembler;
import dsotool.protocol.ps2.FrameAssembler;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import dsotool.protocol.wire.Shown;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One message in JSON: a line of {@code decode --json}, the output of {@code decode --hex --json},
 * or a command's fields by themselves. Any mistake is a {@link MalformedException}.
 */
public final class JsonMessage {
  private static final ObjectReader READER = new ObjectMapper().readerFor(Object.class);
  private static final List<String> IDENTITY =
      List.of("file", "frame", "connection", "from", "index");

  /** All but the fields. */
  private final Map<String, @Nullable Object> about;

  private final Map<String, @Nullable Object> fields;
  private final List<Object> batch = new ArrayList<>();
  private @Nullable Integer bits;
  private int end;

  private JsonMessage(@Nullable Object json) {
    Map<String, @Nullable Object> all = Shown.record(json);
    boolean isBare = !(all.get("fields") instanceof Map);
    about = isBare ? Map.of() : all;
    fields = isBare ? all : Shown.record(all.get("fields"));
    if (about.get("name") != null
        && Stream.of("command", "commandId", "commands", "message", "verb")
            .noneMatch(fields::containsKey)) {
      fields.put("command", about.get("name"));
    }
    bits = about.get("bits") == null ? null : number("bits");
    end = number("offset") + number("bits");
    // A listing has a line for each command of a batch, without the batch's own id.
    if (number("offset") > 0) {
      batch.add(fields);
    }
  }

  /**
   * Hands over each message of a text, with the line on which it starts. Commands that were listed
   * from one batch are one message again.
   */
  public static void readAll(Reader text, ObjIntConsumer<JsonMessage> each) throws IOException {
    JsonMessage open = null;
    int openLine = 0;
    try (MappingIterator<Object> values = READER.readValues(text)) {
      while (values.hasNextValue()) {
        int line = values.getParser().currentTokenLocation().getLineNr();
        JsonMessage next = of(values.nextValue(), line);
        if (open == null || !open.absorb(next)) {
          if (open != null) {
            each.accept(open, openLine);
          }
          open = next;
          openLine = line;
        }
      }
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw new MalformedException(
          (at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ")
              + "this is no JSON: "
              + e.getOriginalMessage().replaceFirst(" \\(start marker.*", ""));
    }
    if (open != null) {
      each.accept(open, openLine);
    }
  }

  public boolean isLobby() {
    return (fields.containsKey("verb") && fields.containsKey("tags"))
        || "lobby".equals(about.get("layer"))
        || "ps2".equals(about.get("game"));
  }

  public boolean isDatagram() {
    return "datagram".equals(about.get("layer"));
  }

  public Optional<String> build() {
    return Optional.ofNullable(about.get("build")).map(Shown::text);
  }

  public Optional<Side> from() {
    return Optional.ofNullable(about.get("from"))
        .map(
            named ->
                switch (Shown.text(named)) {
                  case "client" -> Side.CLIENT;
                  case "server" -> Side.SERVER;
                  default -> throw new MalformedException("from must be client or server");
                });
  }

  /** The command's name, if it is one command. */
  public Optional<String> command() {
    return Optional.ofNullable(fields.get("command")).map(Shown::text);
  }

  /** Gives a field a value, unless it has one. */
  public void presume(String field, Object value) {
    fields.putIfAbsent(field, value);
  }

  public Bits toLobbyBits() {
    return FrameAssembler.frames(fields, Shown.bytes(about.get("spelling")));
  }

  public Bits toBits(Assembler assembler) {
    return isDatagram()
        ? assembler.datagram(fields)
        : assembler.message(batch.isEmpty() ? fields : Map.of("commands", batch), bits);
  }

  private static JsonMessage of(@Nullable Object json, int line) {
    try {
      return new JsonMessage(json);
    } catch (MalformedException e) {
      throw new MalformedException("line " + line + ": " + e.getMessage());
    }
  }

  private boolean absorb(JsonMessage next) {
    boolean continues =
        !batch.isEmpty()
            && !next.batch.isEmpty()
            && next.number("offset") >= end
            && IDENTITY.stream()
                .allMatch(key -> Objects.equals(about.get(key), next.about.get(key)));
    if (continues) {
      batch.add(next.fields);
      bits = bits == null || next.bits == null ? null : bits + next.bits;
      end = next.end;
    }
    return continues;
  }

  private int number(String key) {
    return Shown.whole(about.get(key)).intValue();
  }
}
