package dsotool.protocol.pc.layout;

import dsotool.protocol.Side;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code command Name sender = fields}. */
public final class CommandDefinition {
  private static final String CLASS_SUFFIX = "Command";

  /**
   * What stands before the equals sign.
   *
   * @param name without the {@code Command} that ends a class name
   * @param id null if the build's table gives it
   * @param noActor whether it says that the server's copy has no actor, whatever the table says
   */
  public record Heading(
      String name, Set<Side> senders, @Nullable Integer id, boolean noActor, Place place) {}

  final List<Member> body;
  final List<Member> suffix;
  private final Heading heading;
  private final List<String> comment;

  CommandDefinition(Heading heading, List<Member> body, List<Member> suffix, List<String> comment) {
    this.heading = heading;
    this.body = body;
    this.suffix = suffix;
    this.comment = comment;
  }

  /** A class name without its {@code Command}. */
  public static String shortName(String name) {
    return name.endsWith(CLASS_SUFFIX) && !name.equals(CLASS_SUFFIX)
        ? name.substring(0, name.length() - CLASS_SUFFIX.length())
        : name;
  }

  public Heading heading() {
    return heading;
  }

  public String name() {
    return heading.name;
  }

  /** The comment lines right above it. */
  public List<String> comment() {
    return comment;
  }
}
