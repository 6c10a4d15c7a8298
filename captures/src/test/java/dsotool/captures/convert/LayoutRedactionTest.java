package dsotool.captures.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.decode.Capture;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.OtherCommand;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.layout.Form;
import dsotool.protocol.pc.layout.Holder;
import dsotool.protocol.pc.layout.RecordForm;
import dsotool.protocol.pc.layout.Scalar;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Types;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Redaction against every built-in layout. */
class LayoutRedactionTest {
  /** Fields of these names get a planted value even if their layout forgets to mark them. */
  private static final Pattern TELLING_TEXT =
      Pattern.compile("names?|\\w+Name|sender|targets?|guild|json|note|text|description");

  private static final Pattern TELLING_NUMBER =
      Pattern.compile("character(Id)?|accountId|context|leader|sender|receiver|group|guild");

  /** These have such a name, but hold the game's own words. */
  private static final Set<String> HARMLESS =
      Set.of(
          "ExitInfo.exits.name",
          "Hit.text",
          "Message.params.text",
          "OCPMethods.methods.name",
          "OCPMethods.methods.description");

  private record Planted(int message, String path, Bits value) {}

  @TempDir Path folder;
  private final Random random = new Random(1);
  private final List<Bits> messages = new ArrayList<>();
  private final List<Planted> planted = new ArrayList<>();

  static Stream<Arguments> buildsAndSides() {
    return ClientBuild.ALL.stream()
        .flatMap(build -> Stream.of(Side.values()).map(side -> Arguments.of(build.name(), side)));
  }

  @ParameterizedTest
  @MethodSource("buildsAndSides")
  void noPersonalValueSurvivesAndEveryCommandStillDecodes(String buildName, Side from)
      throws IOException {
    ClientBuild build = ClientBuild.named(buildName).orElseThrow();
    MessageCodec codec = new MessageCodec(build, from).withoutRecords();
    List<CommandDefinition> commands = build.layouts().commands(from);
    for (CommandDefinition command : commands) {
      Holder fields = (Holder) valueOf(build.formOf(command, from).fields(), command.name());
      OtherCommand filled = new OtherCommand(command.name(), fields);
      messages.add(
          codec.encode(
              from == Side.CLIENT
                  ? new Message.Request(filled)
                  : new Message.Batch(List.of(Addressed.general(filled)))));
    }

    List<Payload> clean = new ArrayList<>();
    new Redaction(captureOf(build, sentBy(from)), random, clean::add).run();
    List<Captured> redacted = new ArrayList<>();
    captureOf(build, clean).read(redacted::add);

    assertThat(redacted)
        .map(message -> message.bits().length())
        .isEqualTo(messages.stream().map(Bits::length).toList());
    assertThat(redacted.stream().flatMap(message -> message.read().parts().stream()))
        .allMatch(Part::complete)
        .map(Part::name)
        .isEqualTo(commands.stream().map(CommandDefinition::name).toList());
    assertThat(planted)
        .hasSizeGreaterThan(50)
        .allMatch(each -> holds(messages.get(each.message), each.value), "was sent");
    assertThat(planted)
        .filteredOn(each -> holds(redacted.get(each.message).bits(), each.value))
        .map(Planted::path)
        .as("the fields that survive")
        .isEmpty();
  }

  /** Lists get two elements and bits are set, so that what is optional is there. */
  private Object valueOf(Form form, String path) {
    if (form instanceof RecordForm record) {
      Map<String, Object> values = new HashMap<>();
      for (FieldForm field : record.fields()) {
        values.put(field.name(), valueOf(field.form(), path + "." + field.name()));
      }
      return (Holder) values::get;
    }
    if (form instanceof Form.Repeated list) {
      return Stream.generate(() -> valueOf(list.element(), path))
          .limit(list.count() == null ? list.length() : 2)
          .toList();
    }
    Form.Leaf leaf = (Form.Leaf) form;
    return leaf.privacy() != Privacy.PUBLIC || isTelling(leaf.scalar(), path)
        ? plant(leaf.scalar(), path)
        : leaf.fitted(1);
  }

  private static boolean isTelling(Scalar scalar, String path) {
    String name = path.substring(path.lastIndexOf('.') + 1);
    return !HARMLESS.contains(path)
        && ((scalar == Scalar.STR && TELLING_TEXT.matcher(name).matches())
            || (scalar == Scalar.U32 && TELLING_NUMBER.matcher(name).matches()));
  }

  /** Each value is new, and each text looks like an Id, so nothing but its mark can remove it. */
  private Object plant(Scalar scalar, String path) {
    int number = random.nextInt(1 << 24, 1 << 30);
    String text = "planted_" + number;
    Bits bytes = scalar == Scalar.U32 ? Types.U32.encode(number) : Bits.of(text.getBytes(UTF_8));
    planted.add(new Planted(messages.size(), path, bytes));
    return switch (scalar) {
      case U32 -> number;
      case STR -> text;
      case BLOB -> bytes;
      default -> throw new AssertionError(path + " is of a type that has no planted value");
    };
  }

  private List<Payload> sentBy(Side from) {
    return TestCaptures.fromServer(messages, 1000).stream()
        .map(
            each ->
                new Payload(
                    each.timeMicros(),
                    each.protocol(),
                    each.connection(),
                    each.serverPort(),
                    from,
                    each.bytes()))
        .toList();
  }

  private Capture captureOf(ClientBuild build, List<Payload> payloads) throws IOException {
    return new Capture(
        TestCaptures.write(folder, payloads),
        new BuildChoice(build, UnaryOperator.identity()),
        damage -> {
          throw new AssertionError(damage);
        });
  }

  /** At any of the eight shifts. */
  private static boolean holds(Bits message, Bits value) {
    return binary(message).contains(binary(value));
  }

  private static String binary(Bits bits) {
    StringBuilder digits = new StringBuilder();
    for (byte each : bits.toByteArray()) {
      digits.append(Integer.toBinaryString(0x100 | (each & 0xFF)), 1, 9);
    }
    return digits.toString();
  }
}
