package dsotool.cli.decode;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.LineFormat;
import dsotool.captures.view.MessageFormat;
import dsotool.cli.io.Output;
import dsotool.protocol.wire.Field;

/** Each part's line, with a table of its fields under it. */
record TableFormat(DisplayOptions display) implements MessageFormat {
  @Override
  public void append(StringBuilder out, Captured message, long millis, Part part) {
    new LineFormat(display).append(out, message, millis, part);
    Field shown = display.show(part.fields());
    Output.aligned(FieldView.rows(shown, message.grammar().guess(message.from(), shown), display))
        .forEach(row -> out.append(row).append(System.lineSeparator()));
    out.append(System.lineSeparator());
  }
}
