package dsotool.bench;

import dsotool.ids.pc.testing.ClientOptions;
import dsotool.ids.pc.testing.DecoderClient;
import dsotool.protocol.pc.build.ClientBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Builds the client of the {@code layouts} benchmark, and copies it to the path that it is given.
 */
public final class DecoderImage {
  private DecoderImage() {}

  public static void main(String[] args) throws IOException {
    ClientOptions options =
        ClientOptions.of(22, "-O2")
            .withBuild(ClientBuild.NEWEST)
            .withKnown(ClientOptions.Known.ALL)
            .withRegular(400)
            .withIrregular();
    Files.copy(DecoderClient.of(options).executable(), Path.of(args[0]));
  }
}
