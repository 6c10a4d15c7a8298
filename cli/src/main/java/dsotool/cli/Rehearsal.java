package dsotool.cli;

import dsotool.cli.io.TemporaryFolder;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.protocol.pc.LayoutRehearsal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Loads the classes that most runs need, so that the launcher can archive them after a build. */
public final class Rehearsal {
  /** One datagram, with one Move. */
  private static final String CAPTURE =
      "{\"frame\":1,\"from_server\":false,\"conn\":\"a\",\"server_port\":30201,\"hex\":\"84000000600090000000000000008b5f00000000000000000000000000000000\"}";

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    PrintWriter nowhere = new PrintWriter(new StringWriter());
    DsoTool.run(nowhere, nowhere, "--help");
    DsoTool.run(nowhere, nowhere, "completion");
    DsoTool.run(nowhere, nowhere, "db", "tables", "--json");
    DsoTool.run(nowhere, nowhere, "decode", "--hex", "847000000000");
    new LayoutRehearsal().run();
    try (TemporaryFolder data = TemporaryFolder.create()) {
      String lines = Files.writeString(data.path().resolve("capture"), CAPTURE).toString();
      String packets = data.path().resolve("capture.pcapng").toString();
      DsoTool.run(nowhere, nowhere, "convert", lines, packets);
      DsoTool.run(nowhere, nowhere, "decode", packets);
      DsoTool.run(nowhere, nowhere, "decode", packets, "--game-only");

      // An interrupt stops serve as Ctrl-C does.
      List<String> serve = new ArrayList<>(List.of("serve", "--data", data.path().toString()));
      Arrays.stream(Game.values())
          .flatMap(game -> Tier.of(game).stream())
          .forEach(tier -> serve.add("--" + tier.id() + "-port=0"));
      DsoTool.run(
          new PrintWriter(
              new StringWriter() {
                @Override
                public void write(String text, int offset, int length) {
                  if (text.startsWith("ready")) {
                    Thread.currentThread().interrupt();
                  }
                }
              }),
          nowhere,
          serve.toArray(String[]::new));
    }
  }
}
