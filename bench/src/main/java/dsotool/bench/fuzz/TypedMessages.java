package dsotool.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.captures.encode.JsonMessage;
import dsotool.captures.encode.TypedMessage;
import dsotool.protocol.Side;
import dsotool.protocol.pc.Assembler;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.MalformedException;
import java.io.IOException;
import java.io.StringReader;

/** The JSON of {@code encode}, and what follows {@code send PLAYER}. */
public final class TypedMessages {
  private static final MessageCodec CODEC = new MessageCodec(ClientBuild.NEWEST, Side.SERVER);
  private static final Assembler ASSEMBLER = new Assembler(CODEC);

  private TypedMessages() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    String text = new String(input, UTF_8);
    try {
      JsonMessage.readAll(
          new StringReader(text),
          (message, line) -> {
            if (message.isLobby()) {
              message.toLobbyBits();
            } else {
              message.toBits(ASSEMBLER);
            }
          });
    } catch (MalformedException refused) {
      // It may still be one of the console's forms.
    }
    try {
      TypedMessage.parse(text, CODEC, 1);
    } catch (MalformedException refused) {
      // That is the declared failure.
    }
  }
}
