package dsotool.captures.report.trace;

import dsotool.captures.CommandTrace;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command that the server sent, and where in its message our layout puts its body and trailer.
 *
 * @param complete whether our layout read it to its end
 */
record SentCommand(
    Captured message,
    Place place,
    int id,
    int bodyStart,
    int trailerStart,
    int end,
    boolean complete) {

  /** Null if the part is no command. */
  static @Nullable SentCommand of(Captured message, Part part, Place place) {
    int id = -1;
    int bodyStart = 0;
    int trailerStart = -1;
    int end = part.fields().end();
    for (Field field : part.fields().children()) {
      switch (field.name()) {
        case "commandId" -> {
          id = field.value() instanceof Number number ? number.intValue() : -1;
          bodyStart = field.end();
        }
        case CommandForm.ACTOR, CommandForm.ADDRESSEE -> trailerStart = field.offset();
        case "terminator", "surplus" -> end = Math.min(end, field.offset());
        default -> {}
      }
    }
    return id < 0
        ? null
        : new SentCommand(
            message,
            place,
            id,
            bodyStart,
            trailerStart < 0 ? end : trailerStart,
            end,
            part.complete());
  }

  int widthOf(CommandTrace.Step step) {
    return step == CommandTrace.Step.BODY ? trailerStart - bodyStart : end - trailerStart;
  }

  /** Whether the trace took just as many bits as our layout gives to its step. */
  boolean isAsLongAs(CommandTrace trace) {
    return complete && widthOf(trace.step()) == trace.bitsBefore(trace.widths().size());
  }

  /** The path of the field that lies so far behind the id, or at which our own reading failed. */
  @Nullable String fieldAt(long bits) {
    long offset = bodyStart + bits;
    if (complete && offset >= end) {
      return null;
    }
    // The fields were not kept, since few commands are ever asked for them.
    for (Part part : message.read().parts()) {
      if (part.fields().offset() < bodyStart && bodyStart <= part.fields().end()) {
        String path = pathTo(offset, part.fields().children());
        return path.isEmpty() ? null : path.substring(1);
      }
    }
    return null;
  }

  private String pathTo(long offset, List<Field> fields) {
    Field found = null;
    for (Field field : fields) {
      boolean isLabel = field.width() == 0 && field.value() != null;
      if (field.offset() >= bodyStart
          && field.offset() <= offset
          && !isLabel
          && field.shape() != Shape.UNDECODED) {
        found = field;
      }
    }
    return found == null
        ? ""
        : (found.name().startsWith("[") ? "" : ".")
            + found.name()
            + pathTo(offset, found.children());
  }
}
