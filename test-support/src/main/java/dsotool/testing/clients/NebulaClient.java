package dsotool.testing.clients;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Builds executables that register their network commands the way a Nebula3 game does. */
public final class NebulaClient {
  public static final String USUAL_ROOT = "Network::Command";

  /**
   * One class to put in the client.
   *
   * @param name with or without a namespace, such as {@code Commands::HitCommand}
   */
  public record Command(String name, int id, boolean hasActor) {}

  private NebulaClient() {}

  /** A 64-bit release build with these commands, in a new folder under {@code parent}. */
  public static Path compile(Path parent, List<Command> commands) {
    return WindowsBuild.RELEASE_64.link(parent, sources(USUAL_ROOT, commands));
  }

  /** The engine and these commands, for a {@link WindowsBuild}. More files may be added. */
  public static Map<String, String> sources(String rootName, List<Command> commands) {
    Map<String, String> sources =
        Sources.beside(NebulaClient.class, "engine.h", "runtime.cpp", "bases.cpp");
    StringBuilder classes = new StringBuilder("#define ROOT_NAME \"" + rootName + "\"\n");
    classes.append(sources.remove("bases.cpp"));
    commands.forEach(command -> classes.append(define(command)));
    sources.put("commands.cpp", classes.toString());
    return sources;
  }

  private static String define(Command command) {
    int separator = command.name().lastIndexOf("::");
    String declaration =
        "class %s : public Network::Command { DECLARE_CLASS ID(%d) %s };"
            .formatted(
                command.name().substring(separator < 0 ? 0 : separator + 2),
                command.id(),
                command.hasActor() ? "HAS_ACTOR" : "");
    if (separator >= 0) {
      declaration = "namespace " + command.name().substring(0, separator) + "{" + declaration + "}";
    }
    return "%s\nIMPLEMENT_CLASS(%s, 'C%03X', Network::Command)\n"
        .formatted(declaration, command.name(), command.id() & 0xFFF);
  }
}
