package dsotool.ids.pc;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dsotool.ids.pc.testing.ClientOptions;
import dsotool.ids.pc.testing.ClientOptions.Known;
import dsotool.ids.pc.testing.DecoderClient;
import dsotool.ids.pc.testing.FixtureCommand;
import dsotool.ids.pc.testing.Verdict;
import dsotool.ids.pc.testing.Verdict.Outcome;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.pc.message.Codecs;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Proves the fixture: its compiled decoders, its messages and its layouts all agree. */
class DecoderClientTest {
  private static final int SAMPLES = 20;

  static Stream<DecoderClient> clients() {
    return Stream.of(
            ClientOptions.of(0, "-O1").withRegular(38).withIrregular(),
            ClientOptions.of(1, "-Os").withBuild(ClientBuild.NEWEST).withKnown(Known.ALL),
            ClientOptions.of(2, "-O2").withRegular(38).withIrregular())
        .map(DecoderClient::of);
  }

  @ParameterizedTest
  @MethodSource("clients")
  void theScannerFindsEveryCommand(DecoderClient client) {
    ClientIds found = Scans.scan(client.executable());

    assertEquals(
        client.commands().stream()
            .map(each -> List.of(each.className(), each.id(), each.hasActor()))
            .collect(toSet()),
        found.commands().stream()
            .map(each -> Arrays.asList(each.name(), each.id(), each.hasActor()))
            .collect(toSet()));
    assertEquals(List.of(), found.unresolved());
  }

  @ParameterizedTest
  @MethodSource("clients")
  void wholeMessagesAreAcceptedAndCutOrLongerOnesAreNot(DecoderClient client) {
    Random random = new Random(1);
    List<Bits> messages = new ArrayList<>();
    List<Verdict> expected = new ArrayList<>();
    for (FixtureCommand command : client.commands()) {
      for (Bits message : client.messages(command, SAMPLES)) {
        messages.addAll(List.of(message, resized(message, message.length() + 1)));
        expected.add(new Verdict(Outcome.ACCEPTED, command.id()));
        expected.add(new Verdict(Outcome.MISFIT, command.id()));
        if (message.length() > 24) {
          messages.add(resized(message, random.nextInt(24, message.length())));
          expected.add(new Verdict(Outcome.REFUSED, command.id()));
        }
      }
    }

    List<Verdict> verdicts = client.accepts(messages);

    for (int i = 0; i < messages.size(); i++) {
      assertEquals(expected.get(i), verdicts.get(i), messages.get(i).toHex());
    }
  }

  @ParameterizedTest
  @MethodSource("clients")
  void theTrueLayoutsReadTheMessagesToTheirLastBit(DecoderClient client) {
    Codecs codecs = Codecs.of(client.trueBuild());
    for (FixtureCommand command : client.commands()) {
      var codec = command.sender() == Side.SERVER ? codecs.fromServer() : codecs.fromClient();
      for (Bits message : client.messages(command, SAMPLES)) {
        Dissection read = Dissection.of(codec.withoutRecords(), message);
        assertEquals(command.layout() != null, read.complete(), command + ": " + read.problem());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("clients")
  void aBatchIsReadUpToACommandWithoutAClass(DecoderClient client) {
    List<FixtureCommand> sent =
        client.commands().stream().filter(each -> each.sender() == Side.SERVER).toList();
    Bits ready = client.batch(List.of(client.command("PlayerReady")), new Random(1));

    assertEquals(
        List.of(
            new Verdict(Outcome.ACCEPTED, sent.get(sent.size() - 1).id()),
            new Verdict(Outcome.UNKNOWN, 0x7777)),
        client.accepts(
            List.of(client.batch(sent, new Random(1)), Bits.ofHex(ready.toHex() + "7777ff"))));
  }

  @Test
  void aChangedLayoutChangesTheDecoder() {
    ClientBuild changed =
        ClientBuild.REL261.withLayouts(
            List.of(LayoutFile.parse("changed", "command PlayerReady server = added:u16")));
    DecoderClient newer = DecoderClient.of(ClientOptions.of(3, "-O1").withBuild(changed));
    DecoderClient older = clients().findFirst().orElseThrow();
    List<Bits> messages =
        Stream.of(newer, older)
            .map(client -> client.messages(client.command("PlayerReady"), 1).get(0))
            .toList();

    assertEquals(
        List.of(Outcome.ACCEPTED, Outcome.REFUSED),
        newer.accepts(messages).stream().map(Verdict::outcome).toList());
  }

  private static Bits resized(Bits message, int length) {
    return Bits.of(Arrays.copyOf(message.toByteArray(), message.byteCount() + 1), length);
  }
}
