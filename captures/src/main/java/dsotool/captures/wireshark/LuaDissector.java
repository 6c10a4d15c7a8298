package dsotool.captures.wireshark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dsotool.protocol.pc.build.ClientBuild;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Joins the Lua modules and the builds' layouts into one file that Wireshark can load. */
public final class LuaDissector {
  private static final List<String> MODULES =
      List.of(
          "reader",
          "text",
          "flows",
          "fields",
          "scalars",
          "conditions",
          "forms",
          "builds",
          "commands",
          "hello",
          "messages",
          "offline",
          "datagrams",
          "fragments",
          "connections",
          "pc",
          "tags",
          "lobby_fields",
          "lobby",
          "segments",
          "main");

  private LuaDissector() {}

  /**
   * The script, in ASCII. The client's hello picks among the builds, the oldest of which is first.
   */
  public static String script(List<ClientBuild> builds) {
    StringBuilder modules = new StringBuilder();
    MODULES.forEach(name -> modules.append(module(name, resource(name))));
    modules.append(module("generated", GeneratedModule.source(builds)));
    return resource("bundle").replace("--{{modules}}\n\n", modules);
  }

  private static String module(String name, String source) {
    return "function sources." + name + "()\n" + source + "end\n\n";
  }

  private static String resource(String name) {
    try (InputStream in =
        requireNonNull(LuaDissector.class.getResourceAsStream(name + ".lua"), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
