package dsotool.cli;

import java.util.ArrayList;
import java.util.Arrays;
import dsotool.emulator.host.Game;
import java.io.IOException;
import java.util.List;
import java.io.PrintWriter;
import java.io.StringWriter;
import dsotool.cli.io.TemporaryFolder;
import dsotool.emulator.host.Tier;

/** Loads the classes that most runs need, so that the launcher can archive them after a build. */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    PrintWriter nowhere = new PrintWriter(new StringWriter());
    DsoTool.run(nowhere, nowhere, "--help");
    DsoTool.run(nowhere, nowhere, "completion");
    DsoTool.run(nowhere, nowhere, "db", "tables", "--json");
    DsoTool.run(nowhere, nowhere, "decode", "--hex", "847000000000");
    try (TemporaryFolder data = TemporaryFolder.create()) {
      // An interrupt stops serve as Ctrl-C does.
      List<String> serve = new ArrayList<>(List.of("serve", "--data", data.path().toString()));
      Arrays.stream(Game.values()).flatMap(game -> Tier.of(game).stream()).forEach(tier -> serve.add("--" + tier.id() + "-port=0"));
      DsoTool.run(new PrintWriter(new StringWriter() {
        @Override
        public void write(String text, int offset, int length) {
          if (text.startsWith("ready")) {
            Thread.currentThread().interrupt();
          }
        }
      }), nowhere, serve.toArray(String[]::new));
    }
  }
}
