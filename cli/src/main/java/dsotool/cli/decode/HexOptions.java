package dsotool.cli.decode;

import static java.util.Objects.requireNonNull;

import dsotool.captures.guess.pc.Guesser;
import dsotool.captures.traffic.Guess;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.WireNames;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.files.TextFile;
import dsotool.protocol.Side;
import dsotool.protocol.pc.Dissector;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.ps2.FrameDissector;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code decode --hex}: one payload or message, typed in. */
final class HexOptions {
  enum Layer {
    DATAGRAM,
    MESSAGE,
    LOBBY
  }

  private record Reading(
      Layer layer, ClientBuild build, Side from, int bits, Dissection dissection) {}

  @Option(
      names = "--hex",
      paramLabel = "HEX",
      description =
          "Decode these bytes; spaces, colons and 0x are fine. - reads them from standard input.")
  @Nullable String hex;

  @Option(
      names = "--layer",
      paramLabel = "LAYER",
      description =
          "With --hex: datagram, message, or lobby for PS2 frames. Default: whichever reads whole.")
  @Nullable Layer layer;

  @Option(
      names = "--bits",
      paramLabel = "N",
      description = "With --hex: the message's exact length. Default: whatever fits the last byte.")
  @Nullable Integer bits;

  boolean isGiven() {
    return hex != null;
  }

  /** {@code from} is null to try both sides. */
  int decode(List<ClientBuild> builds, @Nullable Side from, boolean showSecrets, Output output)
      throws IOException {
    byte[] bytes =
        parse("-".equals(hex) ? TextFile.read(System.in, "standard input") : requireNonNull(hex));
    Bounds.ifGiven("--bits", bits, bytes.length * 8L - 7, bytes.length * 8L);
    Reading reading = bestReading(bytes, builds, from);
    Dissection dissection = reading.dissection;
    Field root = showSecrets ? dissection.root() : withNamedSecretsMasked(dissection.root());
    String layerName = reading.layer.name().toLowerCase(Locale.ROOT);
    // A frame reads the same from either side and in any build, so neither can be told from it.
    boolean lobby = reading.layer == Layer.LOBBY;
    String sender = lobby && from == null ? null : reading.from.name().toLowerCase(Locale.ROOT);
    DisplayOptions display = new DisplayOptions(showSecrets, WireNames.NONE);
    List<Guess> guesses =
        lobby ? List.of() : Guesser.guess(root, new MessageCodec(reading.build, reading.from));
    if (output.json()) {
      Map<String, @Nullable Object> json =
          Json.object(
              "layer",
              layerName,
              "from",
              sender,
              "build",
              lobby ? null : reading.build.name(),
              "bits",
              reading.bits,
              "fields",
              root.toPlain(),
              "layout",
              FieldView.layout(root),
              "complete",
              dissection.complete(),
              "roundTrip",
              dissection.roundTrip(),
              "problem",
              dissection.problem());
      if (!dissection.complete()) {
        json.put("guesses", FieldView.guesses(guesses, display));
      }
      if (lobby && !dissection.roundTrip() && FieldView.hidesNothing(dissection.root(), display)) {
        json.put("spelling", Bits.of(bytes));
      }
      output.printJson(json);
    } else {
      output.line(
          layerName
              + (sender == null ? "" : " from the " + sender)
              + ", "
              + reading.bits
              + " bits, "
              + (dissection.complete() ? "read to the last bit" : "not all of it understood")
              + (dissection.roundTrip() ? "" : "; it does not write back the same"));
      output.table(FieldView.rows(root, guesses, display));
    }
    if (dissection.problem() != null) {
      throw CommandFailure.failed(
          dissection.problem()
              + (lobby
                  ? ". Give whole frames, from the first byte of one."
                  : ". Check --layer, --from and --build."));
    }
    return Exit.DONE;
  }

  /** Bytes that could not be read stay: they are what the user has typed them in to see. */
  private static Field withNamedSecretsMasked(Field field) {
    return field.privacy() == Privacy.SECRET && field.shape() != Shape.UNDECODED
        ? field.masked()
        : field.withChildren(
            field.children().stream().map(HexOptions::withNamedSecretsMasked).toList());
  }

  /**
   * Of all the readings that the flags allow, the first whole one, else the one that gets furthest.
   */
  private Reading bestReading(byte[] bytes, List<ClientBuild> builds, @Nullable Side from) {
    List<Reading> readings = new ArrayList<>();
    for (ClientBuild build : builds) {
      for (Side side : from != null ? List.of(from) : List.of(Side.values())) {
        readings.addAll(readings(bytes, build, side));
      }
    }
    return Collections.min(
        readings,
        Comparator.comparing(
                (Reading reading) ->
                    !(reading.dissection.complete() && reading.dissection.roundTrip()))
            .thenComparing(reading -> reading.dissection.problem() != null)
            .thenComparingInt(reading -> -understoodBits(reading.dissection)));
  }

  private List<Reading> readings(byte[] bytes, ClientBuild build, Side from) {
    Dissector dissector = new Dissector(new MessageCodec(build, from));
    List<Reading> readings = new ArrayList<>();
    for (Layer each : layer != null ? List.of(layer) : List.of(Layer.values())) {
      for (int length : lengths(bytes, each)) {
        Bits input = Bits.of(bytes, length);
        readings.add(
            new Reading(
                each,
                build,
                from,
                length,
                switch (each) {
                  case DATAGRAM -> dissector.datagram(input);
                  case MESSAGE -> dissector.message(input);
                  case LOBBY -> FrameDissector.frames(input);
                }));
      }
    }
    return readings;
  }

  /** Without --bits, any of the zeros that end the last byte may be padding. */
  private List<Integer> lengths(byte[] bytes, Layer of) {
    if (bits != null) {
      return List.of(bits);
    }
    int padding =
        of == Layer.MESSAGE
            ? Math.min(7, Integer.numberOfTrailingZeros(bytes[bytes.length - 1]))
            : 0;
    return IntStream.rangeClosed(0, padding).mapToObj(spare -> bytes.length * 8 - spare).toList();
  }

  private static int understoodBits(Dissection dissection) {
    return dissection
        .root()
        .walk()
        .filter(field -> field.shape() == Shape.VALUE)
        .mapToInt(Field::width)
        .sum();
  }

  private static byte[] parse(String text) {
    String digits = text.replaceAll("(?i)\\b0x|\\\\x|[\\s:,\\-\uFEFF]", "");
    Matcher stray = Pattern.compile("[^0-9a-fA-F]").matcher(digits);
    if (stray.find()) {
      throw CommandFailure.badInput("--hex holds '" + stray.group() + "', which is no hex digit.");
    }
    if (digits.isEmpty() || digits.length() % 2 != 0) {
      throw CommandFailure.badInput(
          "--hex needs two digits for each byte, and has " + digits.length() + ".");
    }
    return HexFormat.of().parseHex(digits);
  }
}
