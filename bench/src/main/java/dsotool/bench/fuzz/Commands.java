package dsotool.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.captures.guess.pc.Guesser;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.ChatLine;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import java.util.List;
import java.util.stream.Stream;

/** The PC game's messages, from either side, in every build. */
public final class Commands {
  private static final List<MessageCodec> CODECS =
      ClientBuild.ALL.stream()
          .flatMap(build -> Stream.of(Side.values()).map(side -> new MessageCodec(build, side)))
          .toList();

  private Commands() {}

  public static void fuzzerTestOneInput(byte[] input) {
    for (MessageCodec codec : CODECS) {
      Field root = Dissection.of(codec, Bits.of(input)).root();
      root.masked().toPlain();
      Guesser.guess(root, codec);
    }
    ChatLine.parse(new String(input, UTF_8)).ifPresent(ChatLine::toText);
  }
}
