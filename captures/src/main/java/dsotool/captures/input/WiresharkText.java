package dsotool.captures.input;

import dsotool.captures.CaptureException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what Wireshark's "Export Packet Dissections, as plain text" writes, by its hex dumps. */
final class WiresharkText {
  private static final Pattern START =
      Pattern.compile(
          "No\\.\\s+Time\\b.*|Frame \\d+[: ].*bytes.*|0000  \\p{XDigit}{2} .*", Pattern.DOTALL);
  private static final Pattern SUMMARY =
      Pattern.compile("\\s*(\\d{1,18})\\s+(\\d{1,10}[.,]\\d+)\\s.*", Pattern.DOTALL);
  private static final Pattern FRAME = Pattern.compile("Frame (\\d{1,18})[: ].*", Pattern.DOTALL);
  private static final Pattern EPOCH =
      Pattern.compile("\\s+Epoch (?:Arrival )?Time: (\\d{1,10}[.,]\\d+).*", Pattern.DOTALL);
  private static final Pattern DUMP =
      Pattern.compile(
          "(\\p{XDigit}{4,5})  (\\p{XDigit}{2}(?: \\p{XDigit}{2}){0,15})(?!\\S).*", Pattern.DOTALL);

  private final String name;
  private final TextLines lines;
  private final Packets packets;
  private final ByteArrayOutputStream dump = new ByteArrayOutputStream();
  private long frame;
  private long micros;
  private boolean readAny;

  /** The packet's own bytes come first. Further dumps show what Wireshark has put together. */
  private boolean isDerived;

  WiresharkText(String name, TextLines lines, Packets packets) {
    this.name = name;
    this.lines = lines;
    this.packets = packets;
  }

  static boolean startsWith(String line) {
    return START.matcher(line).matches() || SUMMARY.matcher(line).matches();
  }

  /** Reads from the current line on. */
  void read() throws IOException {
    do {
      take(lines.line());
    } while (lines.nextLine());
    endDump();
    if (!readAny) {
      throw new CaptureException(
          name
              + " is Wireshark's text without the packets' bytes. Export it with 'Bytes' ticked, or"
              + " save it as pcapng.");
    }
  }

  private void take(String line) {
    Matcher row = DUMP.matcher(line);
    if (row.matches()) {
      int offset = HexFormat.fromHexDigits(row.group(1));
      if (offset == 0) {
        endDump();
      }
      if (offset == dump.size() && offset < Packets.MAX_BYTES) {
        dump.writeBytes(HexFormat.ofDelimiter(" ").parseHex(row.group(2)));
      }
    } else if (!line.isBlank()) {
      endDump();
      describe(line);
    }
  }

  private void describe(String line) {
    Matcher summary = SUMMARY.matcher(line);
    Matcher heading = FRAME.matcher(line);
    Matcher epoch = EPOCH.matcher(line);
    isDerived = line.matches("(?s)(?!Frame |Packet )\\S.* \\(\\d+ bytes?\\):\\s*");
    if (summary.matches()) {
      frame = Long.parseLong(summary.group(1));
      // These count from the first packet, and a time of 0 would mean none.
      micros = microsOf(summary.group(2)) + 1;
    } else if (heading.matches()) {
      frame = Long.parseLong(heading.group(1));
    } else if (epoch.matches()) {
      micros = microsOf(epoch.group(1));
    }
  }

  private void endDump() {
    if (dump.size() > 0 && !isDerived) {
      Span packet = new Span(dump.toByteArray(), 0, dump.size());
      Optional<LinkType> link = LinkType.fitting(packet);
      packets.numberNext(frame);
      readAny |= link.isPresent();
      link.ifPresentOrElse(found -> packets.accept(found, micros, packet), packets::skip);
      frame = 0;
    }
    dump.reset();
  }

  private static long microsOf(String seconds) {
    return new BigDecimal(seconds.replace(',', '.')).movePointRight(6).longValue();
  }
}
