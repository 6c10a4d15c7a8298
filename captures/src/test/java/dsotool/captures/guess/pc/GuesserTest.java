package dsotool.captures.guess.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.captures.decode.Capture;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Guess;
import dsotool.captures.traffic.Guess.Kind;
import dsotool.captures.traffic.Part;
import dsotool.captures.view.DisplayOptions;
import dsotool.protocol.Side;
import dsotool.protocol.pc.Dissector;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.message.BatchBuilder;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Types;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GuesserTest {
  private static final MessageCodec CODEC = new MessageCodec(ClientBuild.REL261, Side.SERVER);
  private static final int BODY = 24;

  @Test
  void textsFloatsActorsAndTheNextCommandsAreFoundAtEveryShift() {
    for (int shift = 0; shift < 8; shift++) {
      BitWriter out = new BitWriter();
      out.write(Bits.ofHex("85007f"));
      out.writeSmall(0x55, shift);
      Types.STR.write(out, "Grüne Höhle");
      Types.F32.write(out, 12.34f);
      Types.U32.write(out, 0x10015);
      Types.U8.write(out, 0xFF);
      int next = out.length();
      out.write(BatchBuilder.entry(CODEC, Addressed.about(0x10015, new Revive(25))));
      out.write(BatchBuilder.entry(CODEC, Addressed.about(0x10015, new PickupInfo("tea"))));

      assertThat(guessesAt(out.toBits()))
          .extracting(Guess::kind, Guess::offset, Guess::value)
          .containsExactly(
              tuple(Kind.TEXT, BODY + shift, "Grüne Höhle"),
              tuple(Kind.FLOAT, BODY + shift + 120, 12.34f),
              tuple(Kind.ACTOR, BODY + shift + 152, 0x10015L),
              tuple(Kind.COMMAND, next, "Revive"),
              tuple(Kind.COMMAND, next + 88, "PickupInfo"));
      assertThat(new Dissector(CODEC).message(out.toBits()).complete()).isFalse();
    }
  }

  /** Each command of the demo in turn loses its layout, so the truth is known. */
  @Test
  void inPlayedTrafficTheNextCommandIsFoundWhereItIsAndNoTextOfFourBytesIsMissed()
      throws IOException {
    int batches = 0;
    int right = 0;
    List<Captured> messages = new ArrayList<>();
    new Capture(TestCaptures.pc(), BuildChoice.BY_HELLO, damage -> {}).read(messages::add);
    for (Captured message : messages) {
      List<Part> parts = message.read().parts();
      for (int i = 0; i + 1 < parts.size(); i++) {
        Field hidden = parts.get(i).fields();
        BitEdits edits = new BitEdits(message.bits());
        edits.put(hidden.offset(), Bits.ofHex("007f"));
        MessageCodec codec =
            new MessageCodec(
                ClientBuild.named(message.grammar().build()).orElseThrow(), Side.SERVER);
        List<Guess> guesses = Guesser.guess(Dissection.of(codec, edits.toBits()).root(), codec);
        batches++;
        right +=
            guesses.stream()
                    .filter(guess -> guess.kind() == Kind.COMMAND)
                    .findFirst()
                    .filter(guess -> guess.offset() == hidden.end())
                    .isPresent()
                ? 1
                : 0;
        assertThat(guesses.stream().map(Guess::value))
            .containsAll(
                hidden
                    .walk()
                    .filter(field -> field.width() >= 48 && field.value() instanceof String)
                    .map(Field::value)
                    .toList());
      }
    }
    assertThat(batches).isGreaterThan(200);
    assertThat(right).isEqualTo(batches);
  }

  @Test
  void noiseGivesNoTextAndNoCommand() {
    byte[] noise = new byte[4000];
    new Random(1).nextBytes(noise);

    assertThat(
            guessesAt(
                CODEC.encode(
                    new Message.Batch(
                        List.of(Addressed.general(new UnknownCommand(0x7F00, Bits.of(noise))))))))
        .extracting(Guess::kind)
        .doesNotContain(Kind.TEXT, Kind.COMMAND);
  }

  @Test
  void whatIsMaskedIsNotGuessedAt() {
    // A hello in the wrong direction is undecoded, and may hold a session id.
    Field root = Dissection.of(CODEC, Bits.ofHex("8a0600736563726574")).root();

    assertThat(Guesser.guess(root, CODEC)).extracting(Guess::value).contains("secret");
    assertThat(Guesser.guess(DisplayOptions.MASKED.show(root), CODEC)).isEmpty();
  }

  private static List<Guess> guessesAt(Bits message) {
    return Guesser.guess(Dissection.of(CODEC, message).root(), CODEC);
  }
}
